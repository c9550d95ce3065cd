//! Which of the files that a source names it really needs.

use super::{Program, Run, Runner};
use crate::cases::suite;
use crate::language::{NamedFile, Source};

/// Has the board supplied at each path that `source` names, and gives those without which the
/// program behaves differently. Naming one proves nothing: the code may be under `#ifndef ONLINE_JUDGE`.
pub async fn supply<R: Runner>(
    program: &mut Program<'_, R>,
    source: &Source,
) -> Result<Vec<NamedFile>, R::Error> {
    let mut files = source.named_files();
    files.retain(|file| !file.is_outside());
    if files.is_empty() {
        return Ok(files);
    }
    program.input_files = files.iter().map(|file| file.path.clone()).collect();
    let usual = program.fresh_job(&suite::boards()[0]);
    let mut jobs = vec![usual; files.len() + 1];
    for (index, job) in jobs[1..].iter_mut().enumerate() {
        job.files.remove(index);
    }
    let behaviour = |run: &Run| {
        let complaint = (!run.is_clean()).then(|| run.stderr.clone());
        (run.last_number(), run.ending.clone(), complaint)
    };
    let runs = program.run_all(&jobs).await?;
    let withheld = files.into_iter().zip(&runs[1..]);
    let needed = withheld.filter(|(_, run)| behaviour(run) != behaviour(&runs[0]));
    Ok(needed.map(|(file, _)| file).collect())
}
