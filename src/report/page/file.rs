//! The viewer as one HTML file, and the parts of it that any page which hosts the viewer needs.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::Serialize;

use super::words::{Templates, templates};
use super::{Both, PageData};
use crate::report::Lang;

/// Near the top of every page we write, and so of no file that must not be replaced.
pub const SIGNATURE: &str = r#"<meta name="generator" content="teenage-shark" />"#;

macro_rules! embed {
    ($($file:literal),*) => {
        concat!($(include_str!(concat!("../../../web/viewer/src/", $file))),*)
    };
}

const TEMPLATE: &str = embed!("page.html");
const PAGE_STYLE: &str = embed!("theme.css", "page.css");
const VIEWER_STYLE: &str = embed!(
    "base.css",
    "sea.css",
    "cards.css",
    "sections.css",
    "run.css",
    "layout.css"
);
/// They share one scope in the page, so no two may declare the same name.
const MODULES: &str = embed!(
    "dom.js",
    "words.js",
    "replay.js",
    "creature.js",
    "sea.js",
    "transport.js",
    "jumps.js",
    "comparison.js",
    "tree.js",
    "hunt-view.js",
    "source.js",
    "run-view.js",
    "sections.js",
    "keys.js",
    "screen.js",
    "viewer.js",
    "preferences.js",
    "frame.js"
);
const PAGE_MODULES: &str = embed!("address.js", "page.js");
pub(super) const GROUP_MODULES: &str = embed!("group-agenda.js", "group-table.js", "group.js");
pub(super) const GROUP_STYLE: &str = embed!("group.css");

/// What the viewer needs whatever it shows.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Resources {
    style: &'static str,
    #[cfg_attr(test, ts(type = "Both<Record<keyof Blanks, string>>"))]
    words: Both<Templates>,
}

pub fn resources() -> Resources {
    Resources {
        style: VIEWER_STYLE,
        words: Both::of(templates),
    }
}

pub struct Page<'a> {
    /// The user's file name, or nothing.
    pub name: &'a str,
    /// None follows the browser.
    pub lang: Option<Lang>,
    pub data: &'a PageData,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Contents<'a> {
    /// Differs when the file is written again with something else to show.
    version: String,
    name: &'a str,
    #[cfg_attr(test, ts(type = "Lang | null"))]
    lang: Option<&'static str>,
    resources: Resources,
    data: &'a PageData,
}

impl Page<'_> {
    pub fn html(&self) -> String {
        let mut version = DefaultHasher::new();
        json(self.data).hash(&mut version);
        let contents = Contents {
            version: format!("{:x}", version.finish()),
            name: self.name,
            lang: self.lang.map(Lang::code),
            resources: resources(),
            data: self.data,
        };
        html("", PAGE_MODULES, &contents)
    }
}

/// A page with these beside the usual styles and modules. The last module starts it.
pub(super) fn html(style: &str, modules: &str, contents: &impl Serialize) -> String {
    // A page opened from a file may not load modules, so they become one. Each import is one line.
    let lines = [MODULES, modules]
        .into_iter()
        .flat_map(|text| text.split_inclusive('\n'));
    let script: String = lines.filter(|line| !line.starts_with("import ")).collect();
    // The contents go in last, so that a user's text cannot pose as a placeholder.
    TEMPLATE
        .replacen("/*STYLE*/", &[PAGE_STYLE, style].concat(), 1)
        .replacen("/*SCRIPT*/", &script, 1)
        .replacen("\"CONTENTS\"", &json(contents), 1)
}

/// With no `<` left, nothing in it can close its script element.
pub(super) fn json(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("every key is a string");
    json.replace('<', "\\u003c")
}
