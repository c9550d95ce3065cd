"""Measures how often the judge shows the faulty line, and repairs it, in programs with one planted slip.

    python3 tools/slips SHARK tuning --count 100 --results tuning.jsonl
    python3 tools/slips SHARK tuning --count 100 --write FOLDER

The held-out set has programs and kinds of slip that the tuning set lacks. Tune on none of it.
"""

import argparse
import json
import shlex
import sys
from dataclasses import asdict
from pathlib import Path

from plant import shuffled
from summary import Case, summary
from trial import Result, Shark


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("tools/slips", description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shark", type=Path, help="the binary")
    parser.add_argument("set", choices=["tuning", "held-out"])
    parser.add_argument("--count", type=int, help="stop after this many wrong programs")
    parser.add_argument("--seed", type=int, default=0, help="decides the order, and so the sample")
    parser.add_argument("--budget", type=int, help="the judge's own")
    parser.add_argument("--flags", type=shlex.split, default=[], help="for the judge, as in --flags='--jobs 1'")
    output = parser.add_mutually_exclusive_group(required=True)
    output.add_argument("--results", type=Path, help="each result is added here, and those already here are kept")
    output.add_argument("--write", type=Path, help="measure nothing: put the wrong programs in this new folder")
    return parser.parse_args()


def write(shark: Shark, options: argparse.Namespace) -> None:
    try:
        options.write.mkdir(parents=True)
    except OSError as error:
        raise SystemExit(error) from error
    with (options.write / "index.tsv").open("w", encoding="utf-8") as index:
        print("file", "faulty_lines", "kind", "family", "verdict", sep="\t", file=index)
        written = 0
        for slip in shuffled(options.set == "held-out", options.seed):
            if written == options.count:
                break
            result = Result(slip.file, shark.verdict(slip.file, slip.text))
            if result.is_wrong:
                written += 1
                (options.write / slip.file).write_text(slip.text, encoding="utf-8")
                lines = ",".join(map(str, slip.faulty_lines))
                print(slip.file, lines, slip.kind, slip.family, result.verdict, sep="\t", file=index, flush=True)


def measure(shark: Shark, options: argparse.Namespace) -> None:
    tried: list[Case] = []
    with options.results.open("a+", encoding="utf-8") as results:
        results.seek(0)
        saved = {fields["file"]: Result(**fields) for fields in map(json.loads, results)}
        for slip in shuffled(options.set == "held-out", options.seed):
            if sum(result.is_wrong for _, result in tried) == options.count:
                break
            if slip.file not in saved:
                saved[slip.file] = shark.measure(slip, options.budget)
                print(json.dumps(asdict(saved[slip.file])), file=results, flush=True)
                print(slip.file, saved[slip.file].verdict, file=sys.stderr)
            tried.append((slip, saved[slip.file]))
    print(summary(tried))


if __name__ == "__main__":
    options = arguments()
    if not options.shark.is_file():
        raise SystemExit(f"{options.shark} is not a file")
    (write if options.write else measure)(Shark(options.shark.resolve(), options.flags), options)
