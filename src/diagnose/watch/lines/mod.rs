//! Ranking the lines that may hold the fault.
//!
//! The line that writes a wrong value is often right, and was fed or reached wrongly. So each kind of
//! parting votes for the lines that do the job which went wrong, and votes flow back from a line to those
//! that set its variables. The weights come from trials on planted slips.

mod causes;
mod flow;
mod hunts;
mod moves;
mod select;

use std::collections::{BTreeMap, BTreeSet};

use super::analysis::{Analysis, Finding};
use super::parting::Event;
use super::views::Views;

/// The share that each line keeps of the vote of the one before it in a list.
const FADE: f32 = 0.88;
/// A line's best vote counts whole, and its others by this share.
const FURTHER_VOTES: f32 = 0.12;
/// What an event's votes are worth beside those of its cause.
const SYMPTOM: f32 = 0.35;

struct Ranking<'r, 'v, 'a> {
    analysis: &'r Analysis<'v, 'a>,
    views: &'v Views<'a>,
    votes: BTreeMap<u32, Vec<f32>>,
}

/// Likeliest first. With no finding, they are those of the part of the run that is not understood.
pub fn rank<'v, 'a>(
    analysis: &Analysis<'v, 'a>,
    finding: Option<&Finding<'v, 'a>>,
    has_ended: bool,
) -> Vec<u32> {
    let mut ranking = Ranking {
        analysis,
        views: analysis.views,
        votes: BTreeMap::new(),
    };
    match finding {
        Some(finding) => ranking.parting(finding),
        None if !has_ended => {
            ranking.crash(&(0..=ranking.views.trace.end()), 1.0);
            ranking.list(ranking.input(), 0.85);
        }
        None if analysis.layout.has_movers() => ranking.keeping(1.0),
        None => {
            ranking.list(ranking.input(), 1.0);
            ranking.list(ranking.meals(ranking.views.trace.end()), 0.9);
        }
    }
    // A comparison whose result is dropped was meant to be an assignment.
    ranking.list(
        ranking.run(&(0..=ranking.views.trace.end()), |line| line.is_idle),
        2.0,
    );

    let score = |votes: &[f32]| {
        let best = votes.iter().copied().fold(0.0, f32::max);
        best + FURTHER_VOTES * (votes.iter().sum::<f32>() - best).min(best)
    };
    let mut lines: Vec<(u32, f32)> = (ranking.votes.iter())
        .map(|(&line, votes)| (line, score(votes)))
        .collect();
    lines.sort_by(|a, b| b.1.total_cmp(&a.1));
    let lines = lines.into_iter().map(|(line, _)| line);
    lines.filter(|&line| line > 0).collect()
}

impl Ranking<'_, '_, '_> {
    fn parting(&mut self, finding: &Finding<'_, '_>) {
        let weight = finding.origin.as_ref().map_or(1.0, |origin| {
            self.cause(origin);
            SYMPTOM
        });
        let steps = &finding.steps;
        match finding.parting.event {
            Event::WrongWay(_) | Event::Outside => self.wrong_way(finding, weight),
            Event::Garbled => self.garbled(finding, weight),
            Event::Again(_) => self.again(steps, weight),
            Event::Eaten(_) => self.eaten(steps, weight),
            Event::Stays | Event::OutOfTurn(_) => self.stays(finding, weight),
            Event::Ends { .. } => self.crash(steps, weight),
            Event::WrongStart { .. } => {
                self.list(self.written(steps), weight * 0.9);
                let named = &self.analysis.named;
                if let Some(view) = named.iter().find(|view| view.role().is_position()) {
                    self.copies(steps, view, weight);
                }
            }
            Event::WrongMeal(_) | Event::NoMeal(_) | Event::Skipped(_) => {
                self.jumps(finding, weight)
            }
            Event::NoRound => self.early_exit(steps, weight),
            Event::NotKept => self.keeping(weight),
            Event::WrongTotal => {
                self.flow(*steps.end(), weight);
                self.keeping(weight * 0.6);
            }
        }
        // A program that has never made two moves in a row may have read its input wrongly.
        if self.analysis.layout.most_moves < 2 {
            let has_headings = self
                .views
                .all
                .iter()
                .any(|view| view.role() == super::Role::Heading);
            self.list(self.input(), weight * if has_headings { 0.8 } else { 1.3 });
        }
    }

    fn list(&mut self, lines: impl IntoIterator<Item = u32>, mut weight: f32) {
        for line in lines {
            self.votes.entry(line).or_default().push(weight);
            weight *= FADE;
        }
    }
}

fn distinct(lines: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut seen = BTreeSet::new();
    lines.filter(|&line| seen.insert(line)).collect()
}
