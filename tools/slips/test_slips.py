"""SHARK=target/debug/shark python3 -m unittest discover -s tools/slips"""

import json
import os
import subprocess
import unittest
from pathlib import Path

import claims
import plant
from summary import rates
from trial import Result, Shark

SHARK = Shark(Path(os.environ["SHARK"]), ["--wall-limit", "60"])
SLIPS = list(plant.slips())


class Planting(unittest.TestCase):
    def test_a_gap_blames_the_code_on_either_side(self) -> None:
        self.assertEqual(plant.faulty_lines(["a", "b", "", "c"], ["a", "", "c"]), [1, 3])
        self.assertEqual(plant.faulty_lines(["a", "b", "c"], ["a", "x", "c"]), [2])

    def test_every_slip_has_a_family_a_few_lines_and_a_name_of_its_own(self) -> None:
        self.assertEqual({slip.family for slip in SLIPS}, plant.FAMILIES)
        self.assertEqual([slip.file for slip in SLIPS if not 1 <= len(slip.faulty_lines) <= 4], [])
        self.assertEqual(len({slip.file for slip in SLIPS}), len(SLIPS))

    def test_what_is_new_was_not_tuned_on(self) -> None:
        tuning = plant.shuffled(False, 0)
        new = [slip for slip in plant.shuffled(True, 0) if slip.group == "both new"]
        self.assertEqual({slip.language for slip in new}, set(plant.LANGUAGES.values()))
        self.assertFalse({slip.program for slip in new} & {slip.program for slip in tuning})
        self.assertFalse({slip.kind for slip in new} & {slip.kind for slip in tuning})

    def test_the_programs_are_right(self) -> None:
        for program in plant.programs():
            self.assertEqual(SHARK.verdict(program.name, plant.text_of(program.lines)), "AC", program.name)


class Scoring(unittest.TestCase):
    def test_an_id_is_false_of_another_family(self) -> None:
        names = ["state-leaks", "always-too-low", "reads-count", "undefined-behaviour"]
        self.assertEqual(claims.false_ones(names, "restore", lambda: True), ["reads-count"])
        self.assertEqual(claims.false_ones(names, "move", lambda: False), [names[0], *names[2:]])

    def test_every_mistake_of_the_catalogue_is_listed(self) -> None:
        catalogue = json.loads(subprocess.check_output([SHARK.path, "mistakes", "--json"]))
        self.assertEqual([mistake["id"] for mistake in catalogue if not claims.is_known(mistake["id"])], [])

    def test_undefined_behaviour_is_told_from_a_mere_wrong_answer(self) -> None:
        board = "2 7 7 6 15 6 9 4 6 3 11 7 1 7 12 4 5 5 4 2 8 2 14 3 13 7 10 6 16 1 3 3"
        for index, is_undefined in [(1, False), (2, True)]:
            text = f"int a[2];\nint main(int n, char **v) {{ return a[n - 1 + {index}]; }}\n"
            self.assertEqual(
                SHARK.is_undefined(plant.Slip("a.c", "constant", "bounds", text, [2]), board), is_undefined
            )

    def test_each_rate_has_its_own_denominator(self) -> None:
        slip = plant.Slip("a.py", "twin", "move", "", [7])
        results = [
            Result("", "WA", [7, 1], diff="-", seconds=9),
            Result("", "WA", [1, 7], diff="-", repair_fails=True, seconds=3),
            Result("", "WA", [1], false_ids=["greedy"], seconds=2),
            Result("", "RE", seconds=1),
        ]
        expected = ["2/4 (50%)", "1/4 (25%)", "2/4 (50%)", "1/2 (50%)", "1/4 (25%)", "2.5", "9.0"]
        self.assertEqual(rates([(slip, result) for result in results]), expected)
