use super::testing::assert_proposed;
use super::*;
use crate::language::{Language, Source};

fn read(path: &str) -> String {
    std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// What a rule's file says of it, and the extension and the diff of its example.
fn documentation(id: &str) -> (String, String, String) {
    let file = read(&format!("src/repair/rules/{}.rs", id.replace('-', "_")));
    let lines = file.lines().map_while(|line| line.strip_prefix("//!"));
    let text: String = lines
        .map(|line| format!("{}\n", line.get(1..).unwrap_or("")))
        .collect();
    let (summary, example) = text.split_once("\n\n```").expect(id);
    let (extension, diff) = example
        .split_once("```")
        .unwrap()
        .0
        .split_once('\n')
        .unwrap();
    (summary.replace('\n', " "), extension.into(), diff.into())
}

#[test]
fn every_rule_makes_the_change_in_its_example() {
    let fails = |id: &&str| {
        let (_, extension, diff) = documentation(id);
        std::panic::catch_unwind(|| assert_proposed(id, &format!("a.{extension}"), &diff)).is_err()
    };
    let failed = Vec::from_iter(RULES.iter().map(|&(id, _)| id).filter(fails));
    assert!(failed.is_empty(), "{failed:?}");
}

#[test]
fn the_manual_lists_every_rule_with_its_first_sentence() {
    let row = |&(id, _): &(&str, Rule)| {
        let (summary, ..) = documentation(id);
        format!(
            "| `{id}` | {} |\n",
            summary.split_inclusive(". ").next().unwrap().trim()
        )
    };
    let table = format!("|---|---|\n{}\n", String::from_iter(RULES.iter().map(row)));
    assert!(
        read("docs/internals/rules-of-repair.md")
            .replace('\r', "")
            .contains(&table),
        "it should have\n{table}"
    );
}

/// A certain edit is made before any other is tried, so a false one can cost the whole search.
#[test]
fn no_edit_of_a_right_program_is_certain() {
    let folders = ["examples", "tests/programs/right", "tools/slips/programs"];
    let files = folders.map(|it| std::fs::read_dir(format!("{}/{it}", env!("CARGO_MANIFEST_DIR"))));
    let paths = files.into_iter().flat_map(Result::unwrap);
    let paths = paths.map(|it| it.unwrap().path());
    let mut sources = vec![Source::of(
        "fields.py",
        &read("examples/wrong/one_slip.py").replace("].y = x", "].y = y"),
    )];
    for path in paths.filter(|it| Language::of_file(it).is_some()) {
        let text = String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned();
        sources.push(Source::of(path.to_str().unwrap(), &text));
    }
    let mut certain = Vec::new();
    for source in &sources {
        let tree = source.parse();
        if let Some(code) = source.code(&tree) {
            let first = propose(&code, 1).into_iter().find(|it| it.cost <= CERTAIN);
            certain.extend(first.map(|it| (&source.name, it.rule, it.lines)));
        }
    }
    assert!(sources.len() > 20 && certain.is_empty(), "{certain:?}");
}

#[test]
fn a_large_table_is_not_looked_into() {
    let numbers = Vec::from_iter((0..10_000).map(|it| it.to_string())).join(", ");
    for (name, table, rest) in [
        ("a.py", format!("unused = [{numbers}]\n"), PYTHON),
        ("a.cpp", format!("int unused[] = {{{numbers}}};\n"), CPP),
    ] {
        let source = Source::of(name, &(table.clone() + rest));
        let tree = source.parse();
        let code = source.code(&tree).unwrap();
        assert!(code.nodes.len() < 400);
        let edits = propose(&code, 100);
        assert_eq!(edits.len(), 100);
        assert!(
            edits
                .iter()
                .all(|edit| code.apply(edit).contains(table.trim()))
        );
    }
}

#[test]
fn edits_of_an_assignment_to_itself_come_early() {
    let wrong = CPP.replace("sea[x][y] = 0", "sea[x][y] = sea[x][y]");
    let right = CPP.replace("sea[x][y] = 0", "sea[x][y] = sea[x - 1][y]");
    assert!(edited("a.cpp", &wrong, 100).contains(&right));
}

#[test]
fn a_program_far_larger_than_any_solution_gets_no_edits() {
    assert!(!edited("a.py", &"x = x + 1\n".repeat(10), 1).is_empty());
    assert!(edited("a.py", &"x = x + 1\n".repeat(3000), 1).is_empty());
}

#[test]
fn the_writes_to_a_variable_are_found_under_its_other_names() {
    let wrong = CPP.replace("  f.x = x;\n  f.y = y;\n", "");
    let source = Source::of("a.cpp", &wrong);
    let tree = source.parse();
    let code = source.code(&tree).unwrap();
    let edited = |target| {
        Vec::from_iter(
            assignments(&code, target, 200)
                .iter()
                .map(|it| code.apply(it)),
        )
    };
    assert!(edited("fish").contains(&CPP.to_owned()));
    assert!(!edited("sea").contains(&CPP.to_owned()));
}

/// The sources that the likeliest edits make.
fn edited(name: &str, text: &str, most: usize) -> Vec<String> {
    let source = Source::of(name, text);
    let tree = source.parse();
    let code = source.code(&tree).unwrap();
    let edits = propose(&code, most);
    edits.iter().map(|edit| code.apply(edit)).collect()
}

/// Each slip is some text of `right`, and what stands in its place.
fn assert_undone(name: &str, right: &str, slips: &[(&str, &str)]) {
    let is_undone = |(good, bad): &&(&str, &str)| {
        assert!(right.contains(good), "{good}");
        let wrong = right.replacen(good, bad, 1);
        edited(name, &wrong, 2400).iter().any(|text| text == right)
    };
    let missed: Vec<_> = slips.iter().filter(|slip| !is_undone(slip)).collect();
    assert!(missed.is_empty(), "{missed:?}");
}

const PYTHON: &str = "import copy\r
dx = [-1, -1, 0, 1, 1, 1, 0, -1]\r
dy = [0, -1, -1, -1, 0, 1, 1, 1]\r
def 이동(sea, x, y, d):\r
\tfor k in range(8):\r
\t\tnx, ny = x + dx[d], y + dy[d]\r
\t\tif 0 <= nx < 4 and 0 <= ny < 4 and sea[nx][ny] != 0:\r
\t\t\tsea[nx][ny] = sea[x][y]\r
\t\t\tsea[x][y] = 0\r
\t\t\tbreak\r
\t\td = (d + 1) % 8  # 회전\r
\treturn sea\r
sea = read()\r
print(이동(copy.deepcopy(sea), 0, 0, 1))\r
";

#[test]
fn python_slips_are_undone_with_tabs_line_ends_and_comments_kept() {
    let slips = [
        ("sea[x][y] = 0", "sea[x][y] == 0"),
        ("\t\t\tsea[x][y] = 0\r\n", ""),
        ("\t\t\tbreak\r\n", ""),
        ("\t\td = (d", "\td = (d"),
        ("(d + 1) % 8", "d + 1"),
        ("copy.deepcopy(sea)", "sea[:]"),
        (" and sea[nx][ny] != 0", ""),
        ("nx < 4 and 0 <= ny < 4", "nx < 3 and 0 <= ny < 3"),
        ("[0, -1, -1, -1, 0, 1, 1, 1]", "[0, 1, 1, 1, 0, -1, -1, -1]"),
    ];
    assert_undone("a.py", PYTHON, &slips);
}

const CPP: &str = "struct Fish { int x, y; bool alive; } fish[17];
int sea[4][4];
void put(int id, int x, int y) {
  if (!fish[id].alive) return;
  if (sea[x][y] > 0) {
    fish[sea[x][y]].alive = false;
    sea[x][y] = 0;
  }
  Fish &f = fish[id];
  f.x = x;
  f.y = y;
}
int main() {
  for (int i = 0; i < 4; i++) put(i, i / 4, i % 4);
}
";

#[test]
fn cpp_slips_are_undone() {
    let slips = [
        ("f.y = y", "f.y = x"),
        ("f.y = y", "f.x = y"),
        ("  f.y = y;\n", ""),
        ("  if (!fish[id].alive) return;\n", ""),
        ("sea[x][y] > 0", "sea[y][x] > 0"),
        ("Fish &f", "Fish f"),
        ("i / 4, i % 4", "i % 4, i / 4"),
        (
            " {\n    fish[sea[x][y]].alive = false;\n    sea[x][y] = 0;\n  }",
            "\n    fish[sea[x][y]].alive = false;\n    sea[x][y] = 0;",
        ),
    ];
    assert_undone("a.cpp", CPP, &slips);
}

#[test]
fn java_objects_are_copied_by_their_own_constructor() {
    let right = "class Main {
    static class Fish { int x, y; Fish(int x, int y) { this.x = x; this.y = y; } }
    public static void main(String[] args) {
        Fish[] old = read(), copy = new Fish[17];
        for (int i = 1; i <= 16; i++) copy[i] = new Fish(old[i].x, old[i].y);
        copy[1].x = 0;
    }
}";
    let slips = [
        ("new Fish(old[i].x, old[i].y)", "old[i]"),
        ("i <= 16", "i < 16"),
    ];
    assert_undone("Main.java", right, &slips);
}

#[test]
fn what_names_a_file_or_a_command_is_never_edited_moved_or_set_off() {
    let kept = "import os, sys\nn = 1\npath = 'in' + str(n) + '.txt'\nsys.stdin = open(path)\nif n > 2:\n    os.system('rm %d' % n)\n";
    let text = format!("{kept}x = n + 1\nprint(x)\n");
    let all = edited("a.py", &text, usize::MAX);
    assert!(all.len() > 20);
    for text in all {
        for line in kept.lines().filter(|&line| line != "n = 1") {
            assert_eq!(text.lines().filter(|&it| it == line).count(), 1, "{text}");
        }
    }
}

#[test]
fn a_variable_made_with_brackets_is_not_used_before_it() {
    let text = "int main() {
  vector<int> sea;
  int n = sea[0];
  vector<int> next(sea);
  next[1] = n;
}";
    let all = edited("a.cpp", text, usize::MAX);
    assert!(all.len() > 20);
    for text in all {
        let declared = text.find(" next(").unwrap_or(0);
        assert!(!text[..declared].contains("next["), "{text}");
    }
}

#[test]
fn broken_and_odd_sources_do_no_harm() {
    for (name, text) in [
        ("a.py", PYTHON),
        ("a.cpp", CPP),
        ("a.c", CPP),
        ("A.java", CPP),
    ] {
        for (end, _) in text.char_indices().step_by(97) {
            let source = Source::of(name, &text[..end]);
            let tree = source.parse();
            let code = source.code(&tree).unwrap();
            let edits = propose(&code, 100);
            assert!(edits.iter().all(|edit| code.apply(edit) != source.text));
        }
    }
    let deep = Source::of(
        "a.py",
        &format!("x = {}1{}", "(".repeat(9000), ")".repeat(9000)),
    );
    assert!(deep.code(&deep.parse()).is_none());
}
