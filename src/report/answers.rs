//! The output of `solve`: one answer a line.

/// Each score on a line of its own, bare or as a JSON object.
pub fn lines(scores: &[u8], json: bool) -> Vec<u8> {
    let (open, close): (&[u8], &[u8]) = if json {
        (b"{\"score\":", b"}\n")
    } else {
        (b"", b"\n")
    };
    let mut text = Vec::with_capacity(scores.len() * (open.len() + 3 + close.len()));
    for &score in scores {
        // By hand, because `write!` takes longer than solving the board did.
        let digits = [score / 100, score / 10 % 10, score % 10].map(|digit| b'0' + digit);
        let leading_zeros = usize::from(score < 100) + usize::from(score < 10);
        text.extend_from_slice(open);
        text.extend_from_slice(&digits[leading_zeros..]);
        text.extend_from_slice(close);
    }
    text
}
