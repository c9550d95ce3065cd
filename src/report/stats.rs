//! The output of `stats`.

use serde_json::{Value, json};

use super::layout::{pad, wrap};
use super::mistakes::id_columns;
use super::style::{CODE, STRONG, paint};
use super::{Lang, thousands};
use crate::cases::stats::Stats;

/// Answers in one row of the histogram.
const BUCKET: usize = 8;
const BAR_COLUMNS: u64 = 40;

pub fn text(lang: Lang, stats: &Stats) -> String {
    let mut text = paint(
        STRONG,
        lang.stats_answers(thousands(stats.boards), stats.seed),
    ) + "\n";
    let buckets: Vec<u64> = stats.answers[1..]
        .chunks(BUCKET)
        .map(|counts| counts.iter().sum())
        .collect();
    let tallest = buckets.iter().copied().max().unwrap_or(1);
    for (index, &count) in buckets.iter().enumerate() {
        let range = format!("{}-{}", index * BUCKET + 1, (index + 1) * BUCKET);
        let bar = "█".repeat((count * BAR_COLUMNS).div_ceil(tallest) as usize);
        let bar = pad(&paint(CODE, bar), BAR_COLUMNS as usize);
        text += &format!(
            "{range:>9} {bar} {:>7.3}% {:>15}\n",
            percent(count, stats.boards),
            thousands(count)
        );
    }
    let seen = || {
        stats
            .answers
            .iter()
            .enumerate()
            .filter(|(_, count)| **count > 0)
    };
    if let (Some((low, _)), Some((high, &count))) = (seen().next(), seen().next_back()) {
        text += &wrap(
            "",
            &lang.stats_mean(format!("{:.1}", stats.mean()), low, high, thousands(count)),
        );
    }
    if stats.sample == 0 {
        return text;
    }

    text += &format!(
        "\n{}\n",
        paint(STRONG, lang.stats_mistakes(thousands(stats.sample)))
    );
    let mut mistakes = stats.mistakes.clone();
    mistakes.sort_by_key(|&(_, wrong)| std::cmp::Reverse(wrong));
    for (mistake, wrong) in mistakes {
        let odds = match (stats.sample + wrong / 2).checked_div(wrong) {
            None => lang.never_seen(),
            Some(0..20) => String::new(),
            Some(boards) => lang.one_in(thousands(boards)),
        };
        let line = format!(
            "  {}{:>8.3}%  {odds}",
            pad(mistake.id, id_columns()),
            percent(wrong, stats.sample)
        );
        text += &format!("{}\n", line.trim_end());
    }
    text
}

pub fn json(stats: &Stats) -> Value {
    let answers = stats.answers.iter().enumerate().skip(1);
    let mistakes = stats.mistakes.iter().filter(|_| stats.sample > 0);
    json!({
        "boards": stats.boards,
        "seed": stats.seed,
        "mean": stats.mean(),
        "histogram": answers.map(|(score, count)| json!({ "score": score, "count": count })).collect::<Value>(),
        "sample": stats.sample,
        "mistakes": mistakes.map(|&(mistake, wrong)| {
            json!({ "id": mistake.id, "wrong": wrong, "rate": wrong as f64 / stats.sample as f64 })
        }).collect::<Value>(),
    })
}

fn percent(part: u64, whole: u64) -> f64 {
    100.0 * part as f64 / whole as f64
}
