//! C and C++.
//!
//! The first recipe is an online judge's. The others put up with more, and each says what in a remark.

mod checks;
mod compilers;
mod dialect;
mod guard;
mod headers;
mod macros;
pub mod messages;
#[cfg(all(test, unix, feature = "runner"))]
mod microsoft_mode;
mod outline;
mod probe;
mod unset;
pub mod visual_studio;

use super::{File, Language, Mode, Recipe, Remark, Settings, Source, System, regex};
use crate::language::source::siblings::Reference;
use compilers::{Order, Standard};
use outline::Outline;

pub static CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    grammar: || tree_sitter_cpp::LANGUAGE.into(),
    recipes: cpp_recipes,
    references,
    probe: Some(&probe::CPP_PROBE),
    dialect: Some(&dialect::DIALECT),
};

pub static C: Language = Language {
    name: "C",
    extensions: &["c"],
    grammar: || tree_sitter_c::LANGUAGE.into(),
    recipes: c_recipes,
    references,
    probe: Some(&probe::C_PROBE),
    dialect: Some(&dialect::C_DIALECT),
};

/// C++17 first, as the usual one at online judges. Each of the others refuses some of it.
fn cpp_recipes(source: &Source, settings: Settings) -> Vec<Recipe> {
    use Standard::{Cpp14, Cpp17, Cpp20, Cpp23};
    recipes(source, settings, &[Cpp17, Cpp20, Cpp23, Cpp14])
}

/// The first of `standards` is the usual one.
fn recipes(source: &Source, settings: Settings, standards: &[Standard]) -> Vec<Recipe> {
    // Each is a text to build, and whether the compiler is to fill unset variables with a pattern.
    let variants = match settings.mode {
        Mode::HashSeed(_) => Vec::new(),
        _ if checks::are_in(settings) => {
            let filled = source.with_integers_filled();
            let checked = checks::with_checked_indices(&filled);
            vec![(checked.clone(), true), (checked, false), (filled, false)]
        }
        // Before 12, gcc has no pattern for unset variables.
        mode if mode.looks_for_undefined_behaviour() => {
            let filled = source.with_integers_filled();
            vec![(filled.clone(), true), (filled, false)]
        }
        _ => vec![(source.clone(), false)],
    };
    let mut recipes = Vec::new();
    for (source, has_pattern) in &variants {
        let writer = Writer::new(source, settings, *has_pattern);
        for &standard in standards {
            let start = recipes.len();
            // Only the verdict depends on all that `<bits/stdc++.h>` declares.
            if settings.mode != Mode::Judge && writer.outline.has_header(headers::EVERYTHING) {
                recipes.push(writer.with_few_headers(standard));
            }
            let is_usual = standard == standards[0];
            // The browser's library would let it pass with no word about the header.
            if !(is_usual
                && settings.system == System::Browser
                && headers::is_refused_by_gcc(&writer.outline, standard))
            {
                recipes.push(writer.plain(standard));
            }
            if is_usual {
                recipes.extend(writer.with_missing_headers(standard));
                continue;
            }
            for recipe in &mut recipes[start..] {
                recipe
                    .remarks
                    .push(Remark::Standard(standard.name(), standards[0].name()));
            }
        }
    }
    recipes
}

/// Some editors save C++ as `.c`.
fn c_recipes(source: &Source, settings: Settings) -> Vec<Recipe> {
    let mut recipes = Vec::new();
    let surely_cpp = r"(?m)^[ \t]*(#[ \t]*include[ \t]*<(\w+|bits/stdc\+\+\.h)>|using namespace)";
    if !source.matches(surely_cpp) {
        recipes = self::recipes(source, settings, &[Standard::C11, Standard::C23]);
    }
    let as_cpp = Source {
        language: &CPP,
        ..source.clone()
    };
    for mut recipe in cpp_recipes(&as_cpp, settings) {
        recipe.language = source.language;
        recipe.remarks.push(Remark::CompiledAsCpp);
        recipes.push(recipe);
    }
    recipes
}

/// What the recipes of one source share.
struct Writer<'a> {
    source: &'a Source,
    settings: Settings,
    outline: Outline<'a>,
    has_pattern: bool,
}

impl<'a> Writer<'a> {
    fn new(source: &'a Source, settings: Settings, has_pattern: bool) -> Self {
        Self {
            source,
            settings,
            outline: Outline::of(source),
            has_pattern,
        }
    }

    fn plain(&self, standard: Standard) -> Recipe {
        self.recipe(standard, String::new(), None)
    }

    fn with_few_headers(&self, standard: Standard) -> Recipe {
        let few = headers::includes(&headers::mentioned(self.source));
        self.recipe(standard, String::new(), Some(few))
    }

    fn with_missing_headers(&self, standard: Standard) -> Option<Recipe> {
        let missing = headers::missing(&self.outline, standard);
        if missing.is_empty() {
            return None;
        }
        let mut recipe = self.recipe(standard, headers::includes(&missing), None);
        recipe.remarks.push(Remark::MissingHeaders(missing));
        Some(recipe)
    }

    /// `prelude` is read before the source, and `few` in place of `<bits/stdc++.h>`.
    fn recipe(&self, standard: Standard, mut prelude: String, few: Option<String>) -> Recipe {
        let Self {
            source, settings, ..
        } = *self;
        let adapted = visual_studio::adapt(source, &self.outline, standard, settings.system);
        prelude += &adapted.prelude;
        if checks::are_in(settings) {
            prelude.insert_str(0, checks::HEADER);
        }
        let file = source.free_name(standard.extension());
        let mut files = adapted.headers;
        let mut order = Order {
            standard,
            settings,
            units: vec![file.clone()],
            has_prelude: !prelude.is_empty(),
            has_few_headers: few.is_some(),
            has_pattern: self.has_pattern,
            uses_print: source.matches(r"<print>|std::print|println"),
            uses_filesystem: source.text.contains("filesystem"),
        };
        order.units.extend(other_units(source));
        if order.has_prelude {
            files.push(File::new(compilers::PRELUDE, prelude));
        }
        if !standard.is_c() {
            let path = |folder: &str| format!("{folder}/{}", headers::EVERYTHING);
            files.push(File::new(
                path(compilers::LAST_HEADERS),
                headers::usual(source),
            ));
            files.extend(few.map(|few| File::new(path(compilers::FIRST_HEADERS), few)));
        }
        files.extend(order.files());
        let mut recipe = Recipe::new(source, &file, &adapted.text, order.commands());
        recipe.files.extend(files);
        recipe.remarks.extend(adapted.remarks);
        guard::add_to(&mut recipe, source, settings);
        recipe
    }
}

/// The siblings that are compiled by themselves: those that go with a header, and are no program.
fn other_units(source: &Source) -> impl Iterator<Item = String> {
    let is_included = |path: &str| {
        let name = format!("{}\"", path.rsplit('/').next().unwrap_or(path));
        let texts = source.siblings.iter().map(|file| &file.text);
        texts.chain([&source.text]).any(|text| text.contains(&name))
    };
    (source.siblings.iter())
        .filter(|file| file.path.ends_with(".cpp") || file.path.ends_with(".c"))
        .filter(move |file| !is_included(&file.path))
        .filter(|file| !regex(r"\b(_t)?main\s*\(").is_match(&file.text))
        // So that no name is taken for an option.
        .map(|file| format!("./{}", file.path))
}

/// The headers that it includes in quotes, each with the file that would define what it declares.
fn references(source: &Source, path: &str) -> Vec<Reference> {
    let mut references = Vec::new();
    for header in Outline::of(source).headers {
        if !header.is_quoted {
            continue;
        }
        // In a header, the condition is its own guard.
        let is_conditional = header.place.is_conditional && path.is_empty();
        references.push(Reference {
            is_conditional,
            ..Reference::beside(path, header.name)
        });
        if let Some((stem, "h" | "hpp")) = header.name.rsplit_once('.')
            && !is_conditional
        {
            let unit = format!("{stem}.{}", source.language.extensions[0]);
            references.push(Reference {
                is_conditional: true,
                ..Reference::beside(path, &unit)
            });
        }
    }
    references
}
