use crate::instrument::Expansion;
use crate::language::Source;
use crate::repair::rules::propose;

fn expand(text: &str) -> String {
    super::expand(&Source::of("a.cpp", text)).replace(super::MARK, "")
}

/// The sources that the rules make of a text, as the learner is shown them.
fn edits(text: &str) -> Vec<String> {
    let source = Source::of("a.cpp", text);
    let expansion = Expansion::new(&source).unwrap();
    let tree = expansion.source.parse();
    let code = expansion.source.code(&tree).unwrap();
    let edits = propose(&code, 1500).into_iter();
    edits
        .map(|edit| expansion.restore(&code.apply(&edit)).text)
        .collect()
}

#[test]
fn macros_that_hide_code_are_written_out_on_their_own_lines() {
    let defined = "#define N 4\n#define FOR(i, n) \\\n for (int i = 0; i < n; i++) // loop\n#define ROWS(i) FOR(i, N)\n";
    let text = format!("{defined}FOR(a,\nf(1, 2)) ROWS(b) puts(\"FOR(c, 3)\");");
    assert_eq!(
        expand(&text).strip_prefix(defined).unwrap(),
        "for (int a = 0; a < f(1, 2); a++)\n for (int b = 0; b < N; b++) puts(\"FOR(c, 3)\");"
    );
}

#[test]
fn macros_that_may_mean_something_else_are_left() {
    for text in [
        "#ifdef __A\n#define GO for (;;)\n#endif\nGO",
        "#define GO for (;;)\n#undef GO\nGO",
        "#define SAY(a) puts(#a);\nSAY(b)",
        "#define SAY(...) f(__VA_ARGS__);\nSAY(b)",
        "#define int long long\nint a;",
        "#define F(a) g(a, 1)\nF(",
    ] {
        assert_eq!(expand(text), text);
    }
}

#[test]
fn only_the_code_that_is_switched_on_is_left() {
    for (text, left) in [
        ("#ifdef DEBUG\na\n#else\nb\n#endif\nc", "b c"),
        (
            "#ifndef ONLINE_JUDGE\n#define D\n#endif\n#ifdef D\na\n#endif\nb",
            "b",
        ),
        (
            "#if 0\n#if 1\na\n#else\nb\n#endif\n#elif !defined(L) && 2 >= 1 + 1\nc\n#else\nd\n#endif",
            "c",
        ),
        (
            "#define V 2\n#if V == 1\na\n#elif (V > 1) || __X\nb\n#endif",
            "#define V 2 b",
        ),
        (
            "#if __X\n#define D\n#endif\n#ifdef D\na\n#endif",
            "#if __X #define D #endif #ifdef D a #endif",
        ),
        ("/*\n#if 0\n*/\na", "/* #if 0 */ a"),
    ] {
        let expanded = expand(text);
        let lines = expanded.lines().filter(|it| !it.starts_with("/*#"));
        assert_eq!(Vec::from_iter(lines).join(" "), left, "{text}");
        assert_eq!(expanded.lines().count(), text.lines().count());
    }
}

#[test]
fn an_edit_is_made_to_a_macro_or_to_its_argument() {
    let text = "#define FOR(i,a,b) for(int i=(a);i<(b);i++)\r
#define ROWS(i) FOR(i,0,4)\r
#define IN(r, c) r >= 0 && r < 3 && \\\r
    c >= 0 && c < 4\r
#define PUT(a, b) { int t = a; a = b; b = a; }\r
int sea[4][4];\r
int main() {\r
    FOR(n,1,16) ROWS(y) {\r
#ifdef DEBUG\r
        show();\r
#endif\r
        int x = n / 4;\r
        if (IN(x, y + 1)) PUT(sea[x][y], sea[y][x]);\r
        if (IN(y, y)) return 0;\r
        if (IN(x, y)) return 1;\r
    }\r
}\r
";
    let all = edits(text);
    for (old, new) in [
        ("1,16", "1,17"),
        ("r < 3", "r < 4"),
        ("i<(b)", "i<=(b)"),
        ("b = a;", "b = t;"),
        ("IN(y, y)", "IN(x, y)"),
        ("c < 4", "r < 4"),
    ] {
        assert!(all.contains(&text.replace(old, new)), "{new}");
    }
    for edited in all {
        assert!(
            !edited.contains(super::MARK) && !edited.contains("/*#"),
            "{edited}"
        );
        assert_eq!(edited.matches("for(").count(), 1, "{edited}");
    }
}
