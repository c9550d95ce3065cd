use super::*;

/// The learner's text with all the changes, and how many there are.
fn carried(name: &str, own: &str, other: &str) -> (String, usize) {
    let [own, other] = [own, other].map(|text| Source::of(name, text));
    let mut ways = Way::ALL.into_iter();
    let found = ways
        .find_map(|way| Alignment::new(&own, &other, way))
        .unwrap();
    assert_eq!(found.text(&Chosen::new()).unwrap(), own.text);
    (found.text(&found.all()).unwrap(), found.changes.len())
}

#[track_caller]
fn check(name: &str, own: &str, other: &str, wanted: &str, count: usize) {
    assert_eq!(carried(name, own, other), (wanted.to_owned(), count));
}

#[test]
fn names_comments_spaces_and_line_ends_stay_the_learners() {
    check(
        "a.py",
        "# 상어\r\ndef go(m,k):  # 이동\r\n\tfor i in range(1,16):\r\n\t\tm[i]=k\r\n\treturn m\r\n",
        "def move(sea, value):\n    \"\"\"Moves.\"\"\"\n    for fish in range(1, 17):  # fixed\n        sea[fish] = value\n\n    return sea\n",
        "# 상어\r\ndef go(m,k):  # 이동\r\n\tfor i in range(1,17):\r\n\t\tm[i]=k\r\n\treturn m\r\n",
        1,
    );
}

#[test]
fn a_new_statement_has_the_learners_names_and_gets_braces_in_the_learners_style() {
    check(
        "a.cpp",
        "struct F { int x; } f[3];\nvoid g(int n)\n{\n  if (n)\n    f[n].x = 1; // one\n  n++;\n}\n",
        "struct Fish { int row; } all[3];\nvoid step(int id) {\n    if (id) {\n        all[id].row = 1;\n        all[0].row = id; // new\n    }\n    id++;\n}\n",
        "struct F { int x; } f[3];\nvoid g(int n)\n{\n  if (n)\n  {\n    f[n].x = 1; // one\n    f[0].x = n;\n  }\n  n++;\n}\n",
        1,
    );
    check(
        "a.py",
        "for i in a:\n  if i: b(i)\n",
        "for k in a:\n    if k:\n        b(k)\n        break\n",
        "for i in a:\n  if i:\n    b(i)\n    break\n",
        1,
    );
}

#[test]
fn braces_and_the_order_of_functions_are_no_change() {
    let own = "class A {\n static int f(int a) { for (int i = 0; i < a; i++) a--; return a; }\n static void g() { System.out.println(f(3)); }\n}";
    let other = "class B {\n static void show() {\n System.out.println(half(3));\n }\n static int half(int n) {\n for (int k = 0; k < n; k++) {\n n--;\n }\n return n;\n }\n}";
    check("A.java", own, other, own, 0);
}

#[test]
fn a_statement_takes_its_comments_into_a_block_and_out_of_it() {
    let outside =
        "def f(a):\n    for i in a:\n        g(i)\n    # back\n    a.pop()  # it\n    return a\n";
    let inside = "def f(a):\n    for i in a:\n        g(i)\n        # back\n        a.pop()  # it\n    return a\n";
    let bare = |text: &str| text.replace("# back", "").replace("# it", "");
    check("a.py", outside, &bare(inside), inside, 1);
    check("a.py", inside, &bare(outside), outside, 1);
    check(
        "a.c",
        "void f(int a) {\n    // first\n    g(a); // it\n    h(a, 1);\n    k(a + 2);\n}\n",
        "void f(int a) { h(a, 1); k(a + 2); g(a); }",
        "void f(int a) {\n    h(a, 1);\n    k(a + 2);\n    // first\n    g(a); // it\n}\n",
        1,
    );
}

#[test]
fn a_test_is_put_around_the_learners_lines() {
    check(
        "a.js",
        "function f(a) {\n\tg(a); // keep\n\th(a);\n}\n",
        "function f(b) {\n  if (b > 0) {\n    g(b);\n  } else {\n    return;\n  }\n  h(b);\n}\n",
        "function f(a) {\n\tif (a > 0) {\n\t\tg(a); // keep\n\t} else {\n\t\treturn;\n\t}\n\th(a);\n}\n",
        3,
    );
}

#[test]
fn a_wrong_name_and_a_wrong_call_are_changes_and_not_renamings() {
    check(
        "a.py",
        "def f(x, y):\n    a = x + 1\n    b = x + 2\n    return min(a, b, x, y)\n",
        "def f(r, c):\n    p = r + 1\n    q = c + 2\n    return max(p, q, r, c)\n",
        "def f(x, y):\n    a = x + 1\n    b = y + 2\n    return max(a, b, x, y)\n",
        2,
    );
}

#[test]
fn a_new_name_does_not_hide_one_of_the_learners_and_is_dropped_with_its_uses() {
    let own = Source::of(
        "a.rs",
        "fn f(t: i32) -> i32 {\n    g(t);\n    h(t);\n    t * 2\n}\n",
    );
    let other = Source::of(
        "a.rs",
        "fn f(n: i32) -> i32 {\n    let t = n + 1;\n    g(t);\n    h(n);\n    n * 2\n}\n",
    );
    let found = Alignment::new(&own, &other, Way::ALL[0]).unwrap();
    let wanted =
        "fn f(t: i32) -> i32 {\n    let t2 = t + 1;\n    g(t2);\n    h(t);\n    t * 2\n}\n";
    assert_eq!(found.text(&found.all()).unwrap(), wanted);
    assert_eq!(found.without(&found.all(), &[0].into()), Chosen::new());
}

#[test]
fn a_source_that_does_not_parse_is_aligned() {
    check(
        "a.c",
        "int f(int a) {\n  a++ // up\n  return a;\n}\n",
        "int f(int n) {\n  n++;\n  return n;\n}\n",
        "int f(int a) {\n  a++; // up\n  return a;\n}\n",
        1,
    );
    check(
        "a.py",
        "def f(a):\n    if a > 0\n        g(a)\n    return a\n",
        "def f(n):\n    if n > 0:\n        g(n)\n    return n\n",
        "def f(a):\n    if a > 0:\n        g(a)\n    return a\n",
        1,
    );
}

/// Any two programs will do, since the one must become the other however unlike they are.
#[test]
fn no_change_gives_the_learners_text_and_all_of_them_the_others_tokens() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let read = |path: std::path::PathBuf| {
        crate::language::Language::of_file(&path)?;
        Some(Source::of(
            path.to_str()?,
            &std::fs::read_to_string(&path).ok()?,
        ))
    };
    let folders = [
        "tools/slips/programs",
        "tests/programs/grammar",
        "tests/programs",
        "examples",
    ];
    let files = folders
        .iter()
        .flat_map(|it| folder.join(it).read_dir().unwrap());
    let mut sources = Vec::from_iter(files.filter_map(|it| read(it.unwrap().path())));
    sources.sort_by_key(|it| (it.language.name, it.name.clone()));
    assert!(sources.len() > 20);
    let words = |source: &Source, way: Way| {
        let outline = Outline::new(source, way.by_lines).unwrap();
        Vec::from_iter((0..outline.tokens.len()).map(|it| outline.token(it).to_owned()))
    };
    for pair in sources
        .windows(2)
        .filter(|it| it[0].language == it[1].language)
    {
        for way in [Way::ALL[1], Way::ALL[3]] {
            let Some(found) = Alignment::new(&pair[0], &pair[1], way) else {
                assert!(!way.by_lines);
                continue;
            };
            assert_eq!(found.text(&Chosen::new()).unwrap(), pair[0].text);
            let changed = pair[0].copy(found.text(&found.all()).unwrap());
            let [found, wanted] = [&changed, &pair[1]].map(|it| words(it, way));
            let same = found
                .iter()
                .zip(&wanted)
                .take_while(|it| it.0 == it.1)
                .count();
            assert_eq!(
                found.iter().skip(same).take(9).collect::<Vec<_>>(),
                wanted.iter().skip(same).take(9).collect::<Vec<_>>(),
                "{} {way:?}",
                pair[1].name
            );
        }
    }
}
