"""Measures the judge's reports on programs with planted faults. See docs/internals/evaluation.md.

    python3 tools/slips SHARK tuning --count 100 --results tuning.jsonl
    python3 tools/slips SHARK tuning --faults several --count 30 --write FOLDER

The held-out set has programs and kinds of slip that the tuning set lacks. Tune on none of it.
"""

import argparse
import json
import shlex
import sys
from collections.abc import Iterable
from dataclasses import asdict
from itertools import islice
from pathlib import Path

import guard
import sets
import trial
from plant import Planted
from program import HERE
from shark import Shark, is_wrong
from summary import Case, summary


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("tools/slips", description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shark", type=Path, help="the binary")
    parser.add_argument("set", choices=["tuning", "held-out"])
    parser.add_argument("--faults", choices=sets.NAMES, default="one", help="what to plant (default: one slip)")
    parser.add_argument("--count", type=int, help="stop after this many wrong programs")
    parser.add_argument("--seed", type=int, default=0, help="decides the order, and so the sample")
    parser.add_argument("--budget", type=int, help="the judge's own")
    parser.add_argument("--flags", type=shlex.split, default=[], help="for the judge, as in --flags='--jobs 1'")
    cache = HERE.parent.parent / "target" / "slips-verdicts.txt"
    parser.add_argument("--cache", type=Path, default=cache, help=f"verdicts are kept here (default: {cache})")
    parser.add_argument("--guard", type=Path, help="fail if a case does worse than this file says")
    parser.add_argument("--accept", action="store_true", help="rewrite the file of --guard with these outcomes")
    output = parser.add_mutually_exclusive_group(required=True)
    output.add_argument("--results", type=Path, help="each result is added here, and those already here are kept")
    output.add_argument("--write", type=Path, help="measure nothing: put the wrong programs in this new folder")
    return parser.parse_args()


def write(shark: Shark, chosen: Iterable[Planted], options: argparse.Namespace) -> None:
    try:
        options.write.mkdir(parents=True)
    except OSError as error:
        raise SystemExit(error) from error
    with (options.write / "index.tsv").open("w", encoding="utf-8") as index:
        print("file", "faulty_lines", "kind", "family", "verdict", "first_bad_stage", sep="\t", file=index)
        for planted in islice(filter(shark.finds_wrong, chosen), options.count):
            (options.write / planted.file).write_text(planted.text, encoding="utf-8")
            row = [
                planted.file,
                ",".join(map(str, planted.faulty_lines)),
                ",".join(fault.kind for fault in planted.faults),
                "" if planted.is_draft else ",".join(sorted(planted.families)),
                shark.verdict(planted.file, planted.text),
                ",".join(planted.first_bad_stages),
            ]
            print(*row, sep="\t", file=index, flush=True)


def measure(shark: Shark, chosen: Iterable[Planted], options: argparse.Namespace) -> None:
    tried: list[Case] = []
    with options.results.open("a+", encoding="utf-8") as results:
        results.seek(0)
        saved = {fields["file"]: trial.Result(**fields) for fields in map(json.loads, results)}
        for planted in chosen:
            if sum(is_wrong(result.verdict) for _, result in tried) == options.count:
                break
            if planted.file not in saved:
                saved[planted.file] = trial.measure(shark, planted, options.budget)
                print(json.dumps(asdict(saved[planted.file])), file=results, flush=True)
                print(planted.file, saved[planted.file].verdict, file=sys.stderr)
            tried.append((planted, saved[planted.file]))
    print(summary(tried))
    if options.guard:
        guard.check(options.guard, [case for case in tried if is_wrong(case[1].verdict)], options.accept)


if __name__ == "__main__":
    options = arguments()
    if not options.shark.is_file():
        raise SystemExit(f"{options.shark} is not a file")
    shark = Shark(options.shark.resolve(), options.flags, options.cache)
    chosen = sets.named(options.faults, options.set == "held-out", options.seed, shark.finds_wrong)
    (write if options.write else measure)(shark, chosen, options)
