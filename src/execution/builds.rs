//! Building a source: as an online judge would, and beside that in the ways that check it.

use super::{Build, Limits, ProgramId, Runner};
use crate::language::{Mode, Recipe, Settings, Source, System};

/// A recipe, and what came of it.
pub type Tried = (Recipe, Build);

/// The other builds of a program, which show undefined behaviour. Most languages have none.
#[derive(Clone, Copy, Default)]
pub struct Checks {
    pub unoptimised: Option<ProgramId>,
    pub sanitized: Option<ProgramId>,
    /// The sanitized build fills unset variables too, so this is made only where that cannot be.
    pub poisoned: Option<ProgramId>,
}

pub fn recipes<R: Runner>(source: &Source, mode: Mode, limits: Limits) -> Vec<Recipe> {
    source.recipes(Settings {
        mode,
        system: R::SYSTEM,
        memory: limits.memory,
    })
}

/// The judge's build, and the checks of one that builds. The source is told which way that was.
pub async fn with_checks<R: Runner>(
    runner: &R,
    source: &mut Source,
    limits: Limits,
) -> Result<(Tried, Checks), R::Error> {
    let recipes = |source: &Source, mode| recipes::<R>(source, mode, limits);
    let has = |mode| !recipes(source, mode).is_empty();
    let modes = match has(Mode::Sanitized) {
        // A build takes a browser seconds, and one with no optimisation is made there only in case of doubt.
        true if R::SYSTEM == System::Browser => vec![Mode::Sanitized],
        true => vec![Mode::Sanitized, Mode::Quick],
        false => Vec::from_iter(has(Mode::Poisoned).then_some(Mode::Poisoned)),
    };
    // Builds to start beside one that is needed. A browser makes one at a time.
    let spare = usize::from(R::SYSTEM != System::Browser);
    // Nearly every source builds in the first way, so the checks are started without waiting to see.
    let mut ways = recipes(source, Mode::Judge).into_iter();
    let mut firsts = vec![Vec::from_iter(ways.next())];
    let guesses = |&mode| Vec::from_iter(recipes(source, mode).into_iter().take(spare));
    firsts.extend(modes.iter().map(guesses));
    let mut guessed = first_built(runner, firsts).await?;
    let mut main = guessed.remove(0).expect("every language has this mode");
    let is_first_way = !may_retry(&main);

    while may_retry(&main) && ways.len() > 0 {
        let round = ways.by_ref().take(1 + spare).map(|way| vec![way]);
        let mut tried = first_built(runner, round.collect())
            .await?
            .into_iter()
            .flatten();
        main = tried.find(|it| program(it).is_some()).unwrap_or(main);
    }
    let mut checks = Checks::default();
    if program(&main).is_none() {
        return Ok((main, checks));
    }
    source.built_with = Some(main.0.remarks.clone());

    let untried = modes
        .iter()
        .zip(&guessed)
        .map(|(&mode, guess)| match guess {
            Some(guess) if is_first_way && may_retry(guess) => recipes(source, mode).split_off(1),
            Some(_) if is_first_way => Vec::new(),
            _ => recipes(source, mode),
        });
    let again = first_built(runner, untried.collect()).await?;
    for ((mode, guess), again) in modes.iter().zip(guessed).zip(again) {
        let built = again.or(guess.filter(|_| is_first_way));
        *match mode {
            Mode::Sanitized => &mut checks.sanitized,
            Mode::Poisoned => &mut checks.poisoned,
            _ => &mut checks.unoptimised,
        } = built.as_ref().and_then(program);
    }
    if checks.sanitized.is_none() && modes.contains(&Mode::Sanitized) {
        let built = first_built(runner, vec![recipes(source, Mode::Poisoned)]).await?;
        checks.poisoned = built[0].as_ref().and_then(program);
    }
    Ok((main, checks))
}

/// For each list, the first of its recipes that builds. If none does, the first, whose errors are
/// the most telling. None for an empty list.
pub async fn first_built<R: Runner>(
    runner: &R,
    lists: Vec<Vec<Recipe>>,
) -> Result<Vec<Option<Tried>>, R::Error> {
    let mut results: Vec<Option<Tried>> = lists.iter().map(|_| None).collect();
    let mut untried = Vec::from_iter(lists.into_iter().map(Vec::into_iter));
    loop {
        let round: Vec<(usize, Recipe)> = (0..results.len())
            .filter(|&index| results[index].as_ref().is_none_or(may_retry))
            .filter_map(|index| Some((index, untried[index].next()?)))
            .collect();
        if round.is_empty() {
            return Ok(results);
        }
        let recipes: Vec<&Recipe> = round.iter().map(|(_, recipe)| recipe).collect();
        let builds = runner.build(&recipes).await?;
        for ((index, recipe), build) in round.into_iter().zip(builds) {
            if results[index].is_none() || matches!(build, Build::Ready { .. }) {
                results[index] = Some((recipe, build));
            }
        }
    }
}

pub fn program((_, build): &Tried) -> Option<ProgramId> {
    match build {
        Build::Ready { program, .. } => Some(*program),
        Build::Failed(_) | Build::NoTool => None,
    }
}

/// A compiler that met a limit would only meet it again.
fn may_retry((_, build): &Tried) -> bool {
    matches!(build, Build::Failed(compiler) if compiler.has_exited())
}
