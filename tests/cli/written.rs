//! Programs as learners write them: whatever syntax, macros, spare code or handlers they have, they are
//! followed and mended.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::harness::{changed, folder_of, judge_in, stdout, unwrapped, verdict_of};

const PYTHON: &str = include_str!("../../examples/solution.py");
const JAVA: &str = include_str!("../../examples/Main.java");
const CPP: &str = include_str!("../../examples/solution.cpp");
const C: &str = include_str!("../programs/solution.c");
const EVERY_PYTHON: &str = include_str!("../programs/grammar/every.py");
const EVERY_JAVA: &str = include_str!("../programs/grammar/Every.java");
const EVERY_C: &str = include_str!("../programs/grammar/every.c");
const EVERY_CPP: &str = include_str!("../programs/grammar/every.cpp");

fn judged(name: &str, text: &str) -> Value {
    verdict_of(judge_in(&folder_of(&[(name, text)]), &["--json", name]))
}

fn report(name: &str, text: &str, lang: &str) -> String {
    unwrapped(&stdout(
        judge_in(&folder_of(&[(name, text)]), &["--lang", lang, name]),
        1,
    ))
}

/// With the slip, the fish are seen to move wrongly, and the fix is one step that takes the slip out.
fn assert_mended(name: &str, right: &str, [old, slip]: [&str; 2]) -> Value {
    let json = judged(name, &changed(right, old, slip));
    assert_eq!(json["stages"]["input"], "right", "{json:#}");
    assert_eq!(json["stages"]["fish-moves"], "wrong", "{json:#}");
    assert_eq!(json["difference"]["stage"], "fish-moves", "{json:#}");
    assert_eq!(json["repair"]["source"], right, "{:#}", json["steps"]);
    assert_eq!(json["steps"].as_array().unwrap().len(), 1);
    json
}

/// The program has its functions once more, with the slip, under names that nothing uses.
fn assert_all_is_mended(name: &str, text: &str, [old, slip]: [&str; 2]) {
    let line_of = |mark| text[..text.find(mark).unwrap()].rfind('\n').unwrap();
    let (start, end) = (line_of("The functions begin"), line_of("The functions end"));
    let spare = changed(&text[start..end], old, slip).replace("do_", "spare_");
    assert_mended(
        name,
        &[&text[..end], &spare, &text[end..]].concat(),
        [old, slip],
    );
}

/// The statements and expressions of a grammar that a program does not use.
fn unused_kinds(grammar: tree_sitter::Language, node_types: &str, program: &str) -> Vec<String> {
    let types: Vec<Value> = serde_json::from_str(node_types).unwrap();
    let name = |kind: &Value| kind["type"].as_str().unwrap().to_owned();
    let groups = Vec::from_iter(types.iter().filter(|it| it["subtypes"].is_array()));
    let is_wanted = |group: &&&Value| {
        let ends = ["statement", "expression", "declaration", "literal"];
        ends.iter().any(|end| name(group).ends_with(end))
    };
    let members = groups
        .iter()
        .filter(is_wanted)
        .flat_map(|it| it["subtypes"].as_array().unwrap());
    let mut kinds = BTreeSet::from_iter(members.filter(|it| it["named"] == true).map(name));
    groups
        .iter()
        .for_each(|group| _ = kinds.remove(&name(group)));
    assert!(kinds.len() > 40, "{kinds:?}");

    let mut parser = tree_sitter::Parser::new();
    parser.set_language(&grammar).unwrap();
    let tree = parser.parse(program, None).unwrap();
    assert!(!tree.root_node().has_error(), "{}", tree.root_node());
    let mut open = vec![tree.root_node()];
    while let Some(node) = open.pop() {
        kinds.remove(node.kind());
        open.extend(node.named_children(&mut node.walk()));
    }
    kinds.into_iter().collect()
}

#[test]
fn the_programs_use_every_statement_and_expression_that_can_be_built() {
    use {
        tree_sitter_c as c, tree_sitter_cpp as cpp, tree_sitter_java as java,
        tree_sitter_python as python,
    };
    // It is Python 2.
    assert_eq!(
        unused_kinds(python::LANGUAGE.into(), python::NODE_TYPES, EVERY_PYTHON),
        ["exec_statement"]
    );
    // The first has a file of its own, and the second was withdrawn from Java.
    assert_eq!(
        unused_kinds(java::LANGUAGE.into(), java::NODE_TYPES, EVERY_JAVA),
        ["module_declaration", "template_expression"]
    );
    // Only Microsoft's compiler has `__try`, and only C has `_Generic`.
    assert_eq!(
        unused_kinds(c::LANGUAGE.into(), c::NODE_TYPES, EVERY_C),
        ["seh_leave_statement", "seh_try_statement"]
    );
    assert_eq!(
        unused_kinds(cpp::LANGUAGE.into(), cpp::NODE_TYPES, EVERY_CPP),
        [
            "generic_expression",
            "seh_leave_statement",
            "seh_try_statement"
        ]
    );
}

#[test]
#[ignore = "needs Python 3.10"]
fn all_of_python_is_followed_and_mended() {
    let slip = ["turn += 1", "turn += 2"];
    assert_all_is_mended("a.py", EVERY_PYTHON, slip);
}

#[test]
#[ignore = "needs JDK 17"]
fn all_of_java_is_followed_and_mended() {
    let slip = ["(headings[id] + 1)", "(headings[id] + 2)"];
    assert_all_is_mended("Every.java", EVERY_JAVA, slip);
}

#[test]
#[ignore = "needs gcc 10"]
fn all_of_c_is_followed_and_mended() {
    let slip = ["(heading + 1)", "(heading + 2)"];
    assert_all_is_mended("a.c", EVERY_C, slip);
}

#[test]
#[ignore = "needs g++ 11"]
fn all_of_cpp_is_followed_and_mended() {
    assert_all_is_mended("a.cpp", EVERY_CPP, ["id <= 16", "id < 16"]);
}

const LAST_FISH: [&str; 2] = ["range(1, 17)", "range(1, 16)"];

#[test]
fn lines_may_end_in_a_return_alone() {
    let json = assert_mended("a.py", &PYTHON.replace('\n', "\r"), LAST_FISH);
    assert_eq!(json["steps"][0]["lines"], serde_json::json!([13]));
}

#[test]
fn a_slip_in_a_macro_or_its_argument_is_mended_there_and_switched_off_code_plays_no_part() {
    let macros = "#define UP_TO(i, last) for (int i = 1; i <= (last); i++)
#define FITS(a, b) ((a) <= 3 && (b) <= 3)
#ifdef DEBUG
int moves;
#endif
static const";
    let test = "#ifndef ONLINE_JUDGE
            if (++moves && ids[from] != id) {
#else
            if (ids[from] != id) {
#endif
#if __STDC_VERSION__ < 199901L
                int old = 1;
#endif
                continue;
            }";
    let right = changed(C, "static const", macros);
    let right = changed(&right, "for (int id = 1; id <= 16; id++)", "UP_TO(id, 16)");
    let right = changed(&right, "row < 4 && col < 4", "FITS(row, 0) && FITS(0, col)");
    let right = changed(&right, "            if (ids[from] != id) continue;", test);
    let json = assert_mended("a.c", &right, ["(a) <= 3", "(a) < 3"]);
    assert_eq!(json["steps"][0]["lines"], serde_json::json!([6]));
    assert_mended("a.c", &right, ["UP_TO(id, 16)", "UP_TO(id, 15)"]);
}

#[test]
fn a_function_that_cannot_be_instrumented_costs_only_itself() {
    // The parameter hides the function that counts steps.
    let odd = "static int odd(int shark_step) { return shark_step; }\nstatic int step";
    let right = changed(C, "static int step", odd).replace("meal + best", "odd(meal) + best");
    assert_mended("a.c", &right, ["id <= 16", "id <= 15"]);
    // A line that is joined to the one above cannot have another line before it.
    let right = changed(PYTHON, "if not found:\n", "if not found: \\\n");
    assert_mended("a.py", &right, LAST_FISH);
}

#[test]
fn a_lost_trace_is_not_told_as_a_fact_about_the_program() {
    // No edit mends the sum. The program keeps the recorder from writing its file.
    let text = changed(PYTHON, "meal + best", "len(str(meal + best))");
    let text = format!("if 'shark_at' in globals():\n    shark_at.__self__.save = list\n{text}");
    let told = report("a.py", &text, "en");
    assert!(told.contains("did not record the whole run"), "{told}");
    assert!(!told.contains("was seen"), "{told}");
}

#[test]
fn only_code_that_is_used_counts_for_the_limit_which_is_named() {
    let chain = |n| format!("def helper{n}(a):\n    return helper{}(a + {n})\n", n + 1);
    let spare = (0..300).map(chain).collect::<String>() + PYTHON;
    assert_mended("a.py", &spare, LAST_FISH);
    let used = changed(&spare, LAST_FISH[0], LAST_FISH[1]) + "first = helper0\n";
    let told = report("a.py", &used, "en");
    assert!(
        told.contains("fish moves ✗") && told.contains("over 80 functions"),
        "{told}"
    );
}

#[test]
fn the_size_of_an_array_parameter_is_the_first_cause_and_is_mended() {
    let right = changed(C, "const int *old_ids", "const int old_ids[16]");
    let wrong = changed(&right, "sizeof ids", "sizeof(old_ids)");
    let json = judged("a.c", &wrong);
    assert!(
        json["message"]
            .as_str()
            .unwrap()
            .contains("measures a pointer"),
        "{json:#}"
    );
    assert_eq!(
        json["repair"]["source"],
        changed(&right, "sizeof ids", "sizeof(ids)")
    );
}

/// `call` is where the program searches and prints, and each of `hidings` has it in place of `$`.
fn assert_exception_is_found(name: &str, wrong: &str, call: &str, hidings: &[&str], line: u32) {
    for hiding in hidings {
        let json = judged(name, &changed(wrong, call, &hiding.replace('$', call)));
        let warnings = json["warnings"].to_string();
        assert!(
            warnings.contains("hidden-exception: "),
            "{hiding}\n{json:#}"
        );
        assert!(
            warnings.contains(&format!("(line {line})")),
            "{hiding}\n{warnings}"
        );
        assert_ne!(json["stages"]["output"], "missing");
        assert!(!json["repair"].is_null(), "{hiding}\n{json:#}");
    }
}

#[test]
fn a_python_exception_that_is_caught_or_lost_in_a_thread_is_the_cause() {
    let hidings = [
        "try:\n    $\nexcept:\n    pass",
        "try:\n    $\nexcept (KeyError, IndexError) as error:\n    print(-1)",
        "import threading\nthreading.Thread(target=lambda: $).start()",
    ];
    let wrong = changed(PYTHON, "% 8", "% 9");
    assert_exception_is_found("a.py", &wrong, "print(hunt(board, 0, 0))", &hidings, 20);
}

#[test]
#[ignore = "needs a JDK and g++"]
fn a_java_or_cpp_exception_that_is_caught_is_the_cause() {
    let hidings = ["try { $ } catch (Exception e) { System.out.println(e); }"];
    let call = "System.out.println(hunt(ids, headings, 0));";
    assert_exception_is_found(
        "Main.java",
        &changed(JAVA, "% 8", "% 9"),
        call,
        &hidings,
        13,
    );

    let wrong = changed(CPP, "<algorithm>", "<array>");
    let wrong = changed(&wrong, "const int DOWN[8]", "const std::array<int, 8> DOWN");
    let wrong = changed(&wrong, "DOWN[heading]", "DOWN.at(heading)").replace("% 8", "% 9");
    let call = r#"std::printf("%d\n", hunt(sea, 0, 0));"#;
    assert_exception_is_found("a.cpp", &wrong, call, &["try { $ } catch (...) {}"], 55);
}

#[test]
fn an_exception_by_which_the_search_finds_a_wall_is_no_cause() {
    let test = "try:\n        return min(row, col) >= 0 and [[1] * 4][0][max(row, col)]\n    except IndexError:\n        return False";
    let text = changed(PYTHON, "return 0 <= row < 4 and 0 <= col < 4", test);
    let json = judged(
        "a.py",
        &changed(&text, "print(hunt(board, 0, 0))", "hunt(board, 0, 0)"),
    );
    assert!(
        json["warnings"].to_string().contains("prints-nothing"),
        "{json:#}"
    );
}
