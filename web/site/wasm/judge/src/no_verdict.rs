//! Why an order gets no report.

use teenage_shark::internals::reply::MOST_BYTES;
use teenage_shark::internals::report::Lang;

use crate::beyond::Beyond;

pub enum NoVerdict {
    Program(Beyond),
    Reply(Beyond),
    ReplyIsTooBig,
    ReplyHasNoCode,
}

impl NoVerdict {
    pub fn sentence(&self, lang: Lang) -> String {
        match self {
            Self::Reply(Beyond::Lacks(name)) => lang.site_reply_lacks(name),
            Self::Reply(Beyond::Exceptions) => lang.site_reply_lacks("try"),
            Self::Reply(Beyond::NarrowLong) => lang.site_reply_narrow_long(),
            Self::Program(beyond) | Self::Reply(beyond) => beyond.sentence(lang),
            Self::ReplyIsTooBig => {
                lang.reply_too_big(lang.site_pasted_text(), MOST_BYTES >> 10) + "."
            }
            Self::ReplyHasNoCode => lang.assistant_has_no_code(),
        }
    }
}
