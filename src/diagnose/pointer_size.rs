//! A `sizeof` that measures a pointer, as the cause of a failure.

use super::cause::Cause;
use super::plain::Plain;
use crate::execution::{Attempt, Program, Runner};
use crate::language::{Mode, Source};
use crate::syntax::{Variables, replaced};

/// It becomes the `cause` if the run ends in another way once the whole arrays are measured.
pub async fn explain<R: Runner>(
    program: &Program<'_, R>,
    source: &Source,
    attempt: &Attempt,
    cause: &mut Cause,
) -> Result<(), R::Error> {
    if let Some((uses, mended)) = with_arrays_measured(source)
        && let Some(mended) = program.versions(&[(&mended, Mode::Judge)]).await?.remove(0)
    {
        let again = mended
            .attempts(&[attempt.seen.board], Program::fresh_job)
            .await?;
        if again[0].seen.outcome != attempt.seen.outcome {
            *cause = Cause::Plain(Plain::PointerSize(uses));
        }
    }
    Ok(())
}

/// The lines that measure a pointer, each with its name, and the source without that slip.
fn with_arrays_measured(source: &Source) -> Option<(Vec<(u32, String)>, Source)> {
    let tree = (source.text.contains("sizeof")).then(|| source.parse())?;
    let code = source.code(&tree).filter(|it| !it.is_too_large())?;
    let sizes = Variables::new(&code).pointer_sizes();
    let uses = Vec::from_iter(
        sizes
            .iter()
            .map(|it| (code.line(it.measure), it.name.into())),
    );
    let splices = sizes
        .into_iter()
        .map(|it| (it.measure.byte_range(), it.whole));
    (!uses.is_empty()).then(|| (uses, source.copy(replaced(&source.text, splices))))
}
