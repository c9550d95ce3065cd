use super::*;

const PYTHON: &str = "import sys\n\ndef step(d):\n\treturn d + 1  # next\n\ndef run(a):\n\tfor i in range(1, 16):\n\t\ta[i] = step(a[i])\n\treturn a\n\nn = int(input())\nprint(run([n] * 17))\n";
const JAVA: &str = "import java.util.*;\nclass Main {\n  static int step(int d) {\n    return d + 1;\n  }\n  public static void main(String[] a) {\n    int n = new Scanner(System.in).nextInt();\n    System.out.println(step(n));\n  }\n}\n";

/// The likeliest version must have the code of `own` with one text changed.
#[track_caller]
fn check(name: &str, own: &str, reply: &str, [old, new]: [&str; 2]) {
    assert!(own.contains(old));
    let wanted = Lines::new(&Source::of(name, &own.replace(old, new)));
    let found = versions(&Source::of(name, own), reply)
        .remove(0)
        .source
        .text;
    assert!(wanted.is_same(&found), "{found}");
}

#[test]
fn a_whole_file_is_found_among_prose_quotes_and_output() {
    let (change, right) = (["16", "17"], PYTHON.replace("16", "17"));
    for reply in [
        right.clone(),
        format!("Try:\n```python\n{right}```\n").replace('\n', "\r"),
        format!(
            "Yours:\n```python\n{PYTHON}```\nThe `range` is short.\n```python\n{right}```\n```\n18\n```\n```bash\npython a.py < in; echo\n```"
        ),
        format!(
            "1. 고친 코드\r\n   ~~~py\r\n{}   ~~~\r\n",
            String::from_iter(right.lines().map(|it| format!("   {it}\r\n")))
        ),
        format!("<think>\n```python\nprint(input())\n```\n</think>\n```Python3\n{right}"),
        format!(
            "범위가 하나 모자랍니다.\n\npython\nCopy code\n{right}\nThis now moves the last fish too.\n"
        ),
    ] {
        check("a.py", PYTHON, &reply, change);
    }
}

#[test]
fn functions_take_the_place_of_those_of_their_names() {
    let reply = "```python\nTURNS = 8\n\ndef wrap(d):\n    return d % TURNS\n\ndef step(d):\n    return wrap(d + 1)\n\n# ... the rest is unchanged\n```";
    let new = "TURNS = 8\ndef wrap(d):\n\treturn d % TURNS\ndef step(d):\n\treturn wrap(d + 1)";
    check("a.py", PYTHON, reply, ["def step(d):\n\treturn d + 1", new]);
    let method = "static int step(int d) {\n  return (d + 1) % 8;\n}\n";
    let in_class = format!(
        "class Main {{\n  // ... 생략\n{}}}\n",
        String::from_iter(method.lines().map(|it| format!("  {it}\n")))
    );
    for block in [method, &in_class] {
        check(
            "Main.java",
            JAVA,
            &format!("```java\n{block}```"),
            ["d + 1", "(d + 1) % 8"],
        );
    }
}

#[test]
fn a_few_lines_or_a_diff_go_where_they_fit_whatever_their_numbers() {
    for reply in [
        "Before:\n```\nfor i in range(1, 16):\n```\nAfter:\n```\nfor i in range(1, 17):\n```",
        "```python\nfor i in range(1, 17):  # fixed\n    a[i] = step(a[i])\n```",
        "```python\ndef run(a):\n    for i in range(1, 17):\n        # ...\n```",
        "```diff\n--- a/x.py\n+++ b/x.py\n@@ -70,2 +70,2 @@ def run(a):\n def run(a):\n-    for i in range(1, 16):\n+    for i in range(1, 17):\n```",
        "-for i in range(1, 16):\n+for i in range(1, 17):\n",
    ] {
        check("a.py", PYTHON, reply, ["16", "17"]);
    }
}

#[test]
fn a_reply_with_no_code_of_this_program_gives_none() {
    for reply in [
        "",
        "I think that the fish (all of them) should move in order.",
        "죄송합니다. 코드를 다시 보여 주세요.",
        "```\n1 2 3\n```",
        "```java\nint x = 1;\n```",
        "```python\nwhile queue: visit(queue.pop())\n```",
    ] {
        assert!(
            versions(&Source::of("a.py", PYTHON), reply).is_empty(),
            "{reply}"
        );
    }
}
