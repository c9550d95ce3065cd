//! Jupyter notebooks. Their code cells, in order, are the program.

mod ipython;
mod spelling;

use std::ops::Range;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::display::join;
use crate::language::python::PYTHON;
use crate::language::{File, Source, regex};
use ipython::Reading;

pub const EXTENSION: &str = "ipynb";

pub struct Notebook {
    json: String,
    cells: Vec<Cell>,
    /// Those of the program.
    lines: Vec<Line>,
    /// Those that its cells write.
    files: Vec<File>,
}

struct Cell {
    /// Among cells of all kinds, from 1.
    number: u32,
    /// Of its `source` in the JSON.
    span: Range<usize>,
    text: String,
}

struct Line {
    cell: usize,
    /// In that cell, from 1.
    number: u32,
    /// It ends in a line break.
    saved: String,
    read: ipython::Line,
}

#[derive(Debug, PartialEq)]
pub enum BadNotebook {
    /// With the JSON reader's words.
    Damaged(String),
    /// Its kernel is for this language.
    NotPython(String),
}

#[derive(Deserialize)]
struct Saved<'a> {
    #[serde(borrow)]
    cells: Vec<SavedCell<'a>>,
    #[serde(default)]
    metadata: Value,
}

#[derive(Deserialize)]
struct SavedCell<'a> {
    cell_type: String,
    #[serde(borrow)]
    source: &'a RawValue,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Text {
    Whole(String),
    Lines(Vec<String>),
}

impl Source {
    /// The largest notebook. Its outputs and pictures are no part of the program.
    pub const MOST_NOTEBOOK_BYTES: usize = 16 << 20;

    /// If its text is a notebook, whatever the file is called, the program takes that one's place.
    pub fn open_notebook(&mut self) -> Result<(), BadNotebook> {
        if self.language == &PYTHON
            && let Some(notebook) = Notebook::read(&self.name, &self.text)?
        {
            self.text = notebook.program();
            self.notebook = Some(Arc::new(notebook));
        }
        Ok(())
    }

    /// A line of the program as its author sees it: the cell, in a notebook, and the line there.
    pub fn place(&self, line: u32) -> (Option<u32>, u32) {
        let in_notebook = self.notebook.as_ref().and_then(|notebook| {
            let index = (line.max(1) as usize).min(notebook.lines.len());
            let line = notebook.lines.get(index.checked_sub(1)?)?;
            Some((Some(notebook.cells[line.cell].number), line.number))
        });
        in_notebook.unwrap_or((None, line))
    }
}

impl Notebook {
    /// None for a file that neither its name nor its start makes a notebook.
    pub fn read(name: &str, json: &str) -> Result<Option<Self>, BadNotebook> {
        let start = regex(r#"\A\s*\{\s*"(cells|metadata|nbformat\w*)"\s*:"#);
        if !name.to_lowercase().ends_with(EXTENSION) && !start.is_match(json) {
            return Ok(None);
        }
        let damaged = |error: serde_json::Error| BadNotebook::Damaged(error.to_string());
        let saved: Saved<'_> = serde_json::from_str(json).map_err(damaged)?;
        if let Some(language) = saved.metadata["kernelspec"]["language"].as_str()
            && !language.to_lowercase().starts_with("python")
        {
            return Err(BadNotebook::NotPython(language.into()));
        }
        let mut cells = Vec::new();
        for (number, cell) in (1..).zip(saved.cells) {
            let raw = cell.source.get();
            let text = match serde_json::from_str(raw).map_err(damaged)? {
                Text::Whole(text) => text,
                Text::Lines(lines) => lines.concat(),
            };
            let start = raw.as_ptr().addr() - json.as_ptr().addr();
            let span = start..start + raw.len();
            cells.extend((cell.cell_type == "code").then_some(Cell { number, span, text }));
        }
        let files = keep_program(&mut cells);
        let mut lines = Vec::new();
        for (cell, Cell { text, .. }) in cells.iter().enumerate() {
            let both = text.split_inclusive('\n').zip(ipython::lines(text));
            lines.extend((1..).zip(both).map(|(number, (saved, read))| Line {
                cell,
                number,
                saved: format!("{}\n", saved.strip_suffix('\n').unwrap_or(saved)),
                read,
            }));
        }
        let json = json.to_owned();
        Ok(Some(Self {
            json,
            cells,
            lines,
            files,
        }))
    }

    pub fn program(&self) -> String {
        self.lines.iter().map(|line| &*line.read.code).collect()
    }

    /// The text of a file that its cells write.
    pub(in crate::language) fn file(&self, path: &str) -> Option<String> {
        let file = self.files.iter().find(|file| file.path == path)?;
        Some(file.text.clone())
    }

    /// The file with an edited program in it. Only the `source` of a cell that changes is written anew.
    pub(in crate::language) fn with_program(&self, program: &str) -> String {
        let old = Vec::from_iter(self.lines.iter().map(|line| &*line.read.code));
        let new = Vec::from_iter(program.split_inclusive('\n'));
        let mut texts = vec![String::new(); self.cells.len()];
        for change in capture_diff_slices(Algorithm::Myers, &old, &new) {
            let replaced = change.old_range();
            for (offset, text) in new[change.new_range()].iter().enumerate() {
                // A line that is added goes into the cell of the line before it.
                let index = (replaced.start + offset).min(replaced.end.saturating_sub(1));
                let line = &self.lines[index];
                texts[line.cell] += &match change.tag() {
                    DiffTag::Equal => line.saved.clone(),
                    _ => line.saved_as(text, offset < replaced.len()),
                };
            }
        }
        let mut json = self.json.clone();
        for (cell, mut text) in self.cells.iter().zip(texts).rev() {
            if !cell.text.ends_with('\n') && text.ends_with('\n') {
                text.pop();
            }
            if text != cell.text {
                let source = spelling::respelt(&self.json[cell.span.clone()], &text);
                json.replace_range(cell.span.clone(), &source);
            }
        }
        json
    }
}

impl Line {
    /// New `code` as it would be written beside this line, or else in its place.
    fn saved_as(&self, code: &str, is_in_place: bool) -> String {
        let ipython::Line { margin, timer, .. } = &self.read;
        let lead = self.saved[margin.len()..].split_once(timer.as_str());
        let timed = lead
            .filter(|_| is_in_place)
            .and_then(|(lead, _)| Some(format!("{lead}{timer}{}", code.strip_prefix(lead)?)));
        format!("{margin}{}", timed.as_deref().unwrap_or(code))
    }
}

/// Leaves the cells that are the program, and gives the files that the others write. A script that
/// cells write is part of the program if the notebook runs it, or has nothing else.
fn keep_program(cells: &mut Vec<Cell>) -> Vec<File> {
    let is_code = |cell: &&Cell| matches!(ipython::reading(&cell.text), Reading::Code);
    let code = join(cells.iter().filter(is_code).map(|cell| &cell.text), "\n");
    let is_idle = |line: &ipython::Line| regex(r"^\s*(#|$)").is_match(&line.code);
    let has_nothing_else = ipython::lines(&code).iter().all(is_idle);
    let is_run = |path: &str| {
        let name = regex_lite::escape(path.rsplit('/').next().unwrap_or(path));
        let run = format!(r"(?m)^\s*(%?run |!.*\bpy(thon3?|py3?)? ).*\b{name}\b");
        path.ends_with(".py") && (has_nothing_else || regex(&run).is_match(&code))
    };
    // From the last, since a file that is written again loses what it had.
    let (mut files, mut replaced): (Vec<File>, Vec<String>) = Default::default();
    cells.reverse();
    cells.retain(|cell| match ipython::reading(&cell.text) {
        Reading::Code => true,
        Reading::File(path, is_appended) if !replaced.iter().any(|it| it == path) => {
            replaced.extend((!is_appended).then(|| path.to_owned()));
            let body = cell
                .text
                .trim_start()
                .split_once('\n')
                .unwrap_or_default()
                .1;
            match files.iter_mut().find(|file| file.path == path) {
                Some(file) => file.text.insert_str(0, &format!("{body}\n")),
                None => files.push(File::new(path, body)),
            }
            is_run(path)
        }
        Reading::File(..) | Reading::Foreign => false,
    });
    cells.reverse();
    files
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOTEBOOK: &str = r##"{
 "cells": [
  {"cell_type": "markdown", "source": ["# 상어"]},
  {"cell_type": "code", "outputs": [1.50], "source": [
    "!pip install x\n",
    "def f(a):\n",
    "    return a"
   ]},
  {"cell_type": "code", "source": "%%writefile input.txt\n1 2"},
  {"cell_type": "code", "source": []},
  {"cell_type": "code", "source": "%time x = f(1)\nprint(x)\n"}
 ]
}"##;

    fn opened(name: &str, text: &str) -> Result<Source, BadNotebook> {
        let mut source = Source::of(name, text);
        source.open_notebook().map(|()| source)
    }

    #[test]
    fn its_code_cells_are_the_program_whatever_it_is_called() {
        for name in ["a.ipynb", "a.py"] {
            let source = opened(name, NOTEBOOK).unwrap();
            let program = "# !pip install x\ndef f(a):\n    return a\nx = f(1)\nprint(x)\n";
            assert_eq!(source.text, program);
            assert_eq!(
                [3, 4].map(|line| source.place(line)),
                [(Some(2), 3), (Some(5), 1)]
            );
            assert_eq!(source.as_saved(program), NOTEBOOK);
        }
        assert_eq!(opened("a.py", "{'cells': 1}").unwrap().place(7), (None, 7));
    }

    #[test]
    fn an_edit_changes_only_its_own_cells_source() {
        let source = opened("a.ipynb", NOTEBOOK).unwrap();
        for (old, new, old_json, new_json) in [
            ("print(x)", "print(\"x\")", "print(x)", r#"print(\"x\")"#),
            (
                "return a\n",
                "return a\n    pass\n",
                "return a\"",
                "return a\\n\",\n    \"    pass\"",
            ),
            ("x = f(1)", "x = f(2)", "f(1)", "f(2)"),
            (
                "# !pip",
                "import a\n# !pip",
                "\"!pip",
                "\"import a\\n\",\n    \"!pip",
            ),
        ] {
            let saved = source.as_saved(&source.text.replace(old, new));
            assert_eq!(saved, NOTEBOOK.replace(old_json, new_json));
        }
    }

    #[test]
    fn one_that_is_cut_short_or_in_another_language_is_refused() {
        for name in ["a.ipynb", "a.py"] {
            assert!(matches!(
                opened(name, &NOTEBOOK[..40]),
                Err(BadNotebook::Damaged(_))
            ));
        }
        let julia = r#"{"cells": [], "metadata": {"kernelspec": {"language": "julia"}}}"#;
        assert_eq!(
            opened("a.ipynb", julia).err(),
            Some(BadNotebook::NotPython("julia".into()))
        );
    }
}
