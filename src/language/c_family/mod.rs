//! C and C++.
//!
//! The first recipe is an online judge's. The others put up with more, and each says what in a remark.

mod compilers;
mod dialect;
mod guard;
mod headers;
mod macros;
pub mod messages;
mod outline;
mod probe;
mod visual_studio;

use super::siblings::Reference;
use super::{File, Language, Mode, Recipe, Remark, Settings, Source, regex};
use compilers::{Order, Standard};
use outline::Outline;

pub static CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    grammar: || tree_sitter_cpp::LANGUAGE.into(),
    recipes: cpp_recipes,
    references,
    probe: Some(probe::probe),
    dialect: Some(&dialect::DIALECT),
};

pub static C: Language = Language {
    name: "C",
    extensions: &["c"],
    grammar: || tree_sitter_c::LANGUAGE.into(),
    recipes: c_recipes,
    references,
    probe: Some(probe::probe),
    dialect: Some(&dialect::C_DIALECT),
};

/// C++17 first, since some of it no longer compiles as C++20.
fn cpp_recipes(source: &Source, settings: Settings) -> Vec<Recipe> {
    let writer = Writer::new(source, settings);
    let mut recipes = Vec::new();
    // Only the verdict depends on all that `<bits/stdc++.h>` declares.
    if settings.mode != Mode::Judge && writer.outline.has_header(headers::EVERYTHING) {
        recipes.push(writer.with_few_headers());
    }
    recipes.push(writer.plain(Standard::Cpp17));
    recipes.extend(writer.with_missing_headers(Standard::Cpp17));
    recipes.push(writer.plain(Standard::Cpp20));
    recipes.retain(|recipe| !recipe.commands.is_empty());
    recipes
}

/// Some editors save C++ as `.c`.
fn c_recipes(source: &Source, settings: Settings) -> Vec<Recipe> {
    let mut recipes = Vec::new();
    let surely_cpp = r"(?m)^[ \t]*(#[ \t]*include[ \t]*<(\w+|bits/stdc\+\+\.h)>|using namespace)";
    if !source.matches(surely_cpp) {
        let writer = Writer::new(source, settings);
        recipes.push(writer.plain(Standard::C11));
        recipes.extend(writer.with_missing_headers(Standard::C11));
        recipes.retain(|recipe| !recipe.commands.is_empty());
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
}

impl<'a> Writer<'a> {
    fn new(source: &'a Source, settings: Settings) -> Self {
        Self {
            source,
            settings,
            outline: Outline::of(source),
        }
    }

    fn plain(&self, standard: Standard) -> Recipe {
        self.recipe(standard, String::new(), None)
    }

    fn with_few_headers(&self) -> Recipe {
        let few = headers::includes(&headers::mentioned(self.source));
        self.recipe(Standard::Cpp17, String::new(), Some(few))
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
        let file = source.free_name(standard.extension());
        let mut files = adapted.headers;
        let mut order = Order {
            standard,
            settings,
            units: vec![file.clone()],
            has_prelude: !prelude.is_empty(),
            has_few_headers: few.is_some(),
            uses_filesystem: source.text.contains("filesystem"),
        };
        order.units.extend(other_units(source));
        if order.has_prelude {
            files.push(File::new(compilers::PRELUDE, prelude));
        }
        if standard != Standard::C11 {
            let path = |folder: &str| format!("{folder}/{}", headers::EVERYTHING);
            files.push(File::new(path(compilers::LAST_HEADERS), headers::usual()));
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
