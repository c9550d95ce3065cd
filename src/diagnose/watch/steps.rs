//! A run as a series of seas, for the page to step through.

use super::Snapshot;
use super::analysis::{Analysis, Finding};
use super::rounds::Round;
use super::views::cells;

impl Analysis<'_, '_> {
    /// Ends with the parting, if that shows in the sea.
    pub fn snapshots(&self, finding: Option<&Finding<'_, '_>>) -> Vec<Snapshot> {
        let views = self.views;
        let end = finding
            .filter(|finding| !finding.parting.wrong.is_empty())
            .map(|finding| *finding.steps.end());
        let mut tries = self.followed.failed.iter().flat_map(|failed| &failed.tries);
        let last = finding
            .and_then(|finding| tries.find(|round| round.position == finding.parting.position));
        let mut steps: Vec<Snapshot> = Vec::new();
        for round in self.followed.rounds.iter().chain(last) {
            let meal = views
                .writes_in(0..=round.start - 1)
                .last()
                .map_or(round.start, |write| write.site);
            let writes = views.writes_in(round.start..=self.settled(round)).iter();
            let times = writes
                .map(|write| (write.time, write.site))
                .filter(|&(time, _)| end.is_none_or(|end| time < end));
            for (time, site) in [(round.start - 1, meal)].into_iter().chain(times) {
                let step = self.snapshot(round, time, site);
                let is_new = |last: &Snapshot| {
                    (last.position, last.moved, last.cells)
                        != (step.position, step.moved, step.cells)
                };
                if steps.last().is_none_or(is_new) {
                    steps.push(step);
                }
            }
        }
        if let Some((finding, end)) = finding.zip(end) {
            let parting = &finding.parting;
            steps.push(Snapshot {
                line: views.number(finding.site.unwrap_or(end)),
                position: parting.position,
                moved: (parting.moved + 1).min(views.seas[parting.position].len() - 1),
                cells: parting.cells,
                wrong: parting.wrong.clone(),
            });
        }
        steps
    }

    fn snapshot(&self, round: &Round, time: usize, site: usize) -> Snapshot {
        let moved = round.moves.partition_point(|&shown| shown <= time);
        let sea = &self.views.seas[round.position][moved];
        Snapshot {
            line: self.views.number(site),
            position: round.position,
            moved,
            cells: cells(&self.in_use(sea, time), sea, time),
            wrong: Vec::new(),
        }
    }
}
