"""SHARK=target/debug/shark python3 -m unittest discover -s tools/slips"""

import hashlib
import json
import os
import subprocess
import tempfile
import unittest
from itertools import islice
from pathlib import Path
from typing import Any

import changes
import claims
import facts
import guard
import plant
import rules
import sets
from changes import Change, text_of
from plant import Fault, Planted
from program import LANGUAGES, STAGES, programs
from shark import Shark
from summary import rates
from trial import Result, mends_a_fault
from undefined import is_undefined

SHARK = Shark(Path(os.environ["SHARK"]), ["--wall-limit", "60"])
PROGRAMS = {program.name: program for program in programs()}
BOARD = "2 7 7 6 15 6 9 4\n6 3 11 7 1 7 12 4\n5 5 4 2 8 2 14 3\n13 7 10 6 16 1 3 3\n"
# No judge is asked here, so every slip is taken to matter.
SETS = {
    (name, held_out): list(sets.named(name, held_out, 0, lambda _: True))
    for name in sets.NAMES
    for held_out in (False, True)
}


def with_slips(name: str, *slips: tuple[str, str]) -> Planted:
    program, faults = PROGRAMS[name], []
    for old, new in slips:
        [at] = [at for at, line in enumerate(program.lines) if old in line]
        change = Change(at, at + 1, (program.lines[at].replace(old, new),))
        faults.append(Fault("constant", {"move"}, program.stages_at(at), [change]))
    return Planted(program, faults)


LAST_FISH = ("range(1, 17)", "range(1, 16)")
SHORT_REACH = ("range(1, 4)", "range(1, 3)")


class Planting(unittest.TestCase):
    def test_a_gap_blames_the_code_on_either_side(self) -> None:
        self.assertEqual(changes.faulty_lines(["a", "b", "", "c"], ["a", "", "c"]), [1, 3])
        self.assertEqual(changes.faulty_lines(["a", "b", "c"], ["a", "x", "c"]), [2])

    def test_every_slip_has_a_family_a_few_lines_and_a_name_of_its_own(self) -> None:
        slips = SETS["one", False] + SETS["one", True]
        self.assertEqual({family for slip in slips for family in slip.families}, plant.FAMILIES)
        self.assertEqual([slip.file for slip in slips if not 1 <= len(slip.faulty_lines) <= 4], [])
        self.assertEqual(len({slip.file for slip in slips}), len(slips))

    def test_a_seed_keeps_its_sample(self) -> None:
        """Figures can be compared between releases only on the same programs."""
        files = " ".join(slip.file + str(slip.faulty_lines) for slip in SETS["one", True])
        self.assertEqual(hashlib.sha256(files.encode()).hexdigest()[:12], "9e5e605ea7c1")

    def test_every_fault_is_planted_and_has_a_stage(self) -> None:
        for planted in (planted for chosen in SETS.values() for planted in chosen):
            for fault in planted.faults:
                without = Planted(planted.program, [other for other in planted.faults if other is not fault])
                self.assertNotEqual(planted.lines, without.lines, planted.file)
                self.assertTrue(fault.stages, planted.file)

    def test_what_is_new_was_not_tuned_on(self) -> None:
        tuning = [planted for name in sets.NAMES for planted in SETS[name, False]]
        held_out = [planted for name in sets.NAMES for planted in SETS[name, True]]
        self.assertFalse({planted.text for planted in tuning} & {planted.text for planted in held_out})
        new = [planted for planted in held_out if planted.group == "both new"]
        self.assertEqual({planted.program.language for planted in new}, set(LANGUAGES.values()))
        self.assertFalse({planted.program.name for planted in new} & {planted.program.name for planted in tuning})
        self.assertEqual({planted.group for planted in tuning}, {plant.TUNING})

    def test_only_slips_that_matter_alone_are_put_together(self) -> None:
        chosen = list(islice(sets.several(False, 0, lambda slip: slip.kind == "constant"), 14))
        self.assertEqual({len(planted.faults) for planted in chosen}, {2, 3})
        self.assertEqual({fault.kind for planted in chosen for fault in planted.faults}, {"constant"})

    def test_every_program_is_cut_short_at_every_point(self) -> None:
        for program in programs():
            self.assertEqual([draft.kind for draft in plant.drafts(program)], list(plant.DRAFTS), program.name)

    def test_the_first_bad_stage_is_the_earliest_faults(self) -> None:
        planted = with_slips("deep_copy.py", SHORT_REACH, LAST_FISH)
        self.assertEqual(planted.first_bad_stages, ["fish-moves"])
        self.assertEqual(planted.right_stages, ["input", "branches", "total", "output"])
        _, fish_move, _, _ = plant.drafts(PROGRAMS["deep_copy.py"])
        self.assertEqual((fish_move.right_stages, fish_move.first_bad_stages), (STAGES[:2], ["jumps"]))

    def test_the_programs_are_right(self) -> None:
        for program in programs():
            self.assertEqual(SHARK.verdict(program.name, text_of(program.lines)), "AC", program.name)


class Scoring(unittest.TestCase):
    def test_an_id_is_false_of_another_family(self) -> None:
        names = ["state-leaks", "always-too-low", "reads-count", "undefined-behaviour"]
        self.assertEqual(claims.false_ones(names, {"restore", "move"}, lambda: True), ["reads-count"])
        self.assertEqual(claims.false_ones(names, {"move"}, lambda: False), [names[0], *names[2:]])

    def test_every_mistake_of_the_catalogue_is_listed(self) -> None:
        catalogue = json.loads(subprocess.check_output([SHARK.path, "mistakes", "--json"]))
        self.assertEqual([mistake["id"] for mistake in catalogue if not claims.is_known(mistake["id"])], [])

    def test_undefined_behaviour_is_told_from_a_mere_wrong_answer(self) -> None:
        for index, expected in [(1, False), (2, True)]:
            text = f"int a[2];\nint main(int n, char **v) {{ return a[n - 1 + {index}]; }}\n"
            self.assertEqual(is_undefined("a.c", text, [BOARD]), expected)

    def test_a_step_is_true_if_it_mends_one_fault_in_any_words(self) -> None:
        planted = with_slips("deep_copy.py", LAST_FISH, SHORT_REACH)
        steps = [
            ("range(1, 3)", "(1, 2, 3)", True),
            ("range(1, 3)", "range(0, 3)", False),
            ("answer = 0", "answer = 1", False),
        ]
        for old, new, is_true in steps:
            self.assertEqual(mends_a_fault(SHARK, planted, planted.text.replace(old, new)), is_true, new)

    def test_a_cached_verdict_needs_no_judge(self) -> None:
        planted = with_slips("deep_copy.py", LAST_FISH)
        with tempfile.TemporaryDirectory() as folder:
            cache = Path(folder, "verdicts")
            self.assertTrue(Shark(SHARK.path, SHARK.flags, cache).finds_wrong(planted))
            self.assertTrue(Shark(Path(folder, "missing"), [], cache).finds_wrong(planted))

    def test_each_rate_has_its_own_denominator(self) -> None:
        planted = with_slips("deep_copy.py", LAST_FISH)
        [line] = planted.faulty_lines
        results = [
            Result("", "WA", [line, 1], diff="-", first_step_is_true=True, stages={"fish-moves": "wrong"}, seconds=9),
            Result("", "WA", [1, line], diff="-", repair_fails=True, stages={"jumps": "wrong"}, seconds=3),
            Result("", "WA", [1], false_ids=["greedy"], stages={"fish-moves": "wrong", "total": "wrong"}, seconds=2),
            Result("", "RE", broken=["fish-moves"], facts={"a": True, "b": True, "c": False, "d": None}, seconds=1),
        ]
        expected = {
            "Line among five": "2/4 (50%)",
            "Line first": "1/4 (25%)",
            "Whole fix": "2/4 (50%)",
            "Fix fails further boards": "1/2 (50%)",
            "True first step": "1/4 (25%)",
            "First bad stage right": "2/4 (50%)",
            "Right stage called wrong": "2/4 (50%)",
            "Fault told": "1/4 (25%)",
            "False id": "1/4 (25%)",
            "False facts": "1/3 (33%)",
            "Unchecked facts": "1",
            "Median s": "2.5",
            "Slowest s": "9.0",
        }
        self.assertEqual(rates([(planted, result) for result in results]), expected)


def outcomes(planted: Planted, **stated: Any) -> list[bool | None]:
    blank = dict.fromkeys(["kind", "fish", "from", "to", "expected", "value"])
    return list(facts.checked(planted, {**blank, "board": BOARD, **stated}).values())


class Facts(unittest.TestCase):
    # On BOARD, fish 1 goes first, from (1, 2) to the right, and fish 16 goes last.
    FIRST = {"fish": 1, "from": [1, 2], "expected": [1, 3]}
    # In each, a step to the right goes down instead.
    STRAYING = {
        "deep_copy.py": [("1, 1, 1, 0, -1]", "1, 1, 1, 1, -1]"), ("0, 1, 1, 1]", "0, 1, 0, 1]")],
        "backup.py": [("1, 1, 1, 0, -1]", "1, 1, 1, 1, -1]"), ("0, 1, 1, 1]", "0, 1, 0, 1]")],
        "dictionaries.py": [("7: (0, 1)", "7: (1, 0)")],
        "objects.py": [("1, 1, 1, 0, -1)", "1, 1, 1, 1, -1)"), ("0, 1, 1, 1)", "0, 1, 0, 1)")],
    }

    def test_our_rules_see_as_many_states_as_the_solver(self) -> None:
        for board in SHARK.boards(10):
            explained = subprocess.check_output([SHARK.path, "explain", "--json"], input=board.encode())
            self.assertEqual(len(rules.rounds(board)), json.loads(explained)["positions"])

    def test_a_move_is_checked_in_every_python_program(self) -> None:
        for name, slips in self.STRAYING.items():
            move, planted = {"kind": "wrong-cell", **self.FIRST}, with_slips(name, *slips)
            self.assertEqual(outcomes(planted, **move, to=[2, 2]), [True, True], name)
            self.assertEqual(outcomes(planted, **move, to=[0, 2]), [True, False], name)
            self.assertEqual(outcomes(with_slips(name), **move, to=[2, 2]), [True, False], name)

    def test_a_move_that_the_rules_do_not_make_is_false(self) -> None:
        self.assertEqual(outcomes(with_slips("backup.py"), **self.FIRST | {"expected": [0, 1]}), [False])

    def test_a_fish_that_moves_does_not_stay(self) -> None:
        skipping = with_slips("deep_copy.py", ("range(1, 17)", "range(2, 17)"))
        self.assertEqual(outcomes(skipping, kind="stays", **self.FIRST), [True, True])
        self.assertEqual(outcomes(with_slips("deep_copy.py"), kind="stays", **self.FIRST), [True, False])

    def test_an_eaten_fish_is_seen_to_move(self) -> None:
        planted = with_slips("backup.py", ("alive[first] = False", "alive[first] = True"))
        self.assertEqual(outcomes(planted, kind="eaten-moves", fish=2), [True])
        self.assertEqual(outcomes(with_slips("backup.py"), kind="eaten-moves", fish=2), [None])

    def test_a_value_and_its_line_are_checked_in_every_language(self) -> None:
        # The column of fish 1 after its first move, the line that writes it, and one that does not.
        cases = [
            ("backup.py", "fish[1][1]", 3, "fish[n][1] = nc", "print(best)"),
            ("arrays.c", "fy[1]", 4, "fy[i] = ny", "fy[a] = y"),
            ("globals.cpp", "info[1].c", 3, "info[n].c = nc", "info[n].c = c"),
            ("Copies.java", "school[1].c", 3, "me.c = nc", "school[id] = new"),
        ]
        for name, element, column, *statements in cases:
            planted = with_slips(name)
            for statement, expected in zip(statements, (True, False), strict=True):
                [line] = [at for at, text in enumerate(planted.lines, 1) if statement in text]
                value = {"name": element, "is": column, "line": line}
                self.assertEqual(outcomes(planted, value=value)[1], expected, (name, statement))

    def test_a_value_never_held_is_false_and_an_unknown_name_is_unchecked(self) -> None:
        for name, expected in [("fish[1][1]", False), ("nothing[1]", None)]:
            value = {"name": name, "is": 9, "line": None}
            self.assertEqual(outcomes(with_slips("backup.py"), value=value), [expected])

    def test_a_line_that_only_runs_while_the_value_is_held_did_not_write_it(self) -> None:
        planted = with_slips("backup.py")
        for statement, expected in [("other = grid", False), ("if other", False), ("fish[n][0] = nr", None)]:
            [line] = [at for at, text in enumerate(planted.lines, 1) if statement in text]
            value = {"name": "fish[1][1]", "is": 2, "line": line}
            self.assertEqual(outcomes(planted, value=value), [True, expected], statement)


class Guard(unittest.TestCase):
    def test_only_a_lost_fix_or_new_blame_is_a_regression(self) -> None:
        known = {"a.py": (True, []), "b.py": (False, ["jumps"]), "c.py": (True, [])}
        now = {"a.py": (False, []), "b.py": (True, ["jumps", "total"]), "c.py": (True, [])}
        found = list(guard.regressions(known, now))
        self.assertEqual(found, ["a.py is no longer mended", "b.py: total is wrongly blamed"])
