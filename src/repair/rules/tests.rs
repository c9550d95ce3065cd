use super::*;
use crate::instrument::Combined;
use crate::language::Source;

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

fn with_cpp_edits(most: usize, check: impl for<'t> FnOnce(&Code<'t>, &[Edit<'t>])) {
    let source = Source::of("a.cpp", CPP);
    let tree = source.parse();
    let code = source.code(&tree).unwrap();
    check(&code, &propose(&code, most));
}

#[test]
fn an_error_drops_the_edits_on_its_line_alone() {
    with_cpp_edits(200, |code, edits| {
        let mut combined = Combined::new(&Source::of("a.cpp", CPP), code, edits);
        let held = |combined: &Combined| (0..edits.len()).filter(|&it| combined.holds(it)).count();
        let (before, text) = (held(&combined), combined.source().text);
        let line = text
            .lines()
            .position(|line| line.contains("{f.y = x;"))
            .unwrap()
            + 1;
        assert!(!combined.give_up(&[1]));
        assert!(combined.give_up(&[line]));
        assert!((before - 5..before).contains(&held(&combined)));
        let count = |text: &str| text.matches("{f.y = x;").count();
        assert_eq!(count(&combined.source().text), count(&text) - 1);
    });
}

#[test]
fn a_second_error_at_one_site_drops_the_less_likely_edits_there() {
    with_cpp_edits(2400, |code, edits| {
        let mut combined = Combined::new(&Source::of("a.cpp", CPP), code, edits);
        let mut variants = |is_at_fault: bool| {
            let text = combined.source().text;
            let is_variant = |line: &&str| {
                line.contains("?(sea[x][y] > 0 ") || line.starts_with("(sea[x][y] > 0 ")
            };
            let first = text.lines().position(|line| is_variant(&line));
            assert!(!is_at_fault || combined.give_up(&[first.unwrap() + 1]));
            text.lines().filter(is_variant).count()
        };
        let all = variants(true);
        assert!(all > 2);
        assert_eq!(variants(true), all - 1);
        assert_eq!(variants(false), 0);
    });
}

#[test]
fn no_chain_of_variants_is_long() {
    with_cpp_edits(2400, |code, edits| {
        let text = Combined::new(&Source::of("a.cpp", CPP), code, edits)
            .source()
            .text;
        let is_link = |line: &str| line.starts_with("shark_chosen") && line.ends_with("):");
        let lines: Vec<&str> = text.lines().collect();
        let chains = lines.split(|line| !is_link(line));
        assert_eq!(chains.map(<[_]>::len).max(), Some(15));
    });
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
            Combined::new(&source, &code, &edits).source();
        }
    }
    let deep = Source::of(
        "a.py",
        &format!("x = {}1{}", "(".repeat(9000), ")".repeat(9000)),
    );
    assert!(deep.code(&deep.parse()).is_none());
}
