"""The kinds of slip that a rule can plant. Each takes a program's lines and the index of one, and gives
every way to get the program wrong there.

The tuning kinds change one token or drop one statement. The held-out kinds, with all those in written/,
mostly change more than that.
"""

import re
from collections.abc import Callable, Iterator

Kind = Callable[[list[str], int], Iterator[list[str]]]

TWINS = [
    "x y", "nx ny", "sx sy", "dx dy", "fx fy", "bx by", "mx my", "r c", "nr nc", "sr sc", "dr dc", "i j", "ni nj",
    "di dj", "row col", "from to", "x nx", "y ny", "r nr", "c nc", "first second",
]  # fmt: skip
OFF_BY_ONE = {0: 1, 1: 0, 3: 2, 4: 3, 8: 7, 9: 8, 16: 15, 17: 16}
# An assignment or a call, alone on its line.
ACTION = re.compile(r"\s+(del |[\w.\[\], >-]+?( [+-]?= |\+\+;|--;)|[\w.]+\()")
DECLARATION = re.compile(r"\s*(?!del )[\w<>\[\]]+ [*&]?\w|.*[{:]$")
JUMP = re.compile(r"\s+(continue|break|return);?$")
COMPARISON = r"[\w.\[\]>-]+ (?:[<>]=?|[=!]=) -?[\w.\[\]]+"


def swapping(*rules: tuple[str, str]) -> Kind:
    """Replaces one match of a pattern."""

    def kind(lines: list[str], at: int) -> Iterator[list[str]]:
        line = lines[at]
        for pattern, replacement in rules:
            for found in re.finditer(pattern, line):
                yield [
                    *lines[:at],
                    line[: found.start()] + found.expand(replacement) + line[found.end() :],
                    *lines[at + 1 :],
                ]

    return kind


def indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def is_action(line: str) -> bool:
    return bool(ACTION.match(line)) and not DECLARATION.match(line)


def given_values(line: str) -> set[str]:
    """The plain variables that it assigns or reads in."""
    found = re.match(r"\s*([\w, <>*]+) = |.*(?:scanf|cin)(.*)", line)
    return set(re.findall(r"\w+", found[1] or found[2])) if found else set()


def can_be_forgotten(line: str) -> bool:
    """Nobody gets as far as a judge with a variable that was never given a value."""
    return is_action(line) and not given_values(line)


def statement_missing(lines: list[str], at: int) -> Iterator[list[str]]:
    if can_be_forgotten(lines[at]) or JUMP.match(lines[at]):
        yield lines[:at] + lines[at + 1 :]


def comparison_for_assignment(lines: list[str], at: int) -> Iterator[list[str]]:
    if is_action(lines[at]):
        yield from swapping((r"(?<=\]) = ", " == "))(lines, at)


def twin(lines: list[str], at: int) -> Iterator[list[str]]:
    """Not where the name is declared, and only for a twin that is used nearby."""
    nearby = set(re.findall(r"\w+", " ".join(lines[max(0, at - 3) : at + 4])))
    pairs = [(a, b) for pair in TWINS for a, b in (pair.split(), pair.split()[::-1]) if b in nearby]
    if not re.match(r"\s*(def |(static )?\w+ \w+\()", lines[at]):
        yield from swapping(*((rf"(?<!int )(?<!for )\b{a}\b", b) for a, b in pairs))(lines, at)


def guard_missing(lines: list[str], at: int) -> Iterator[list[str]]:
    if re.match(r"\s+if \(.*\) (continue|break|\w.* = .*);$", lines[at]):
        yield lines[:at] + lines[at + 1 :]
    elif re.match(r"\s+if .*:$", lines[at]) and JUMP.match(lines[at + 1]):
        yield lines[:at] + lines[at + 2 :]


def statement_in_branch(lines: list[str], at: int) -> Iterator[list[str]]:
    """What follows a block is taken into it."""
    if at and (is_action(lines[at]) or JUMP.match(lines[at])):
        if lines[at - 1].strip() == "}":
            yield [*lines[: at - 1], "    " + lines[at], lines[at - 1], *lines[at + 1 :]]
        elif indent(lines[at - 1]) > indent(lines[at]) and not JUMP.match(lines[at - 1]):
            yield [*lines[:at], "    " + lines[at], *lines[at + 1 :]]


def statement_early(lines: list[str], at: int) -> Iterator[list[str]]:
    """An assignment goes up past two or more statements of its block, which then see the new value."""
    if is_action(lines[at]):
        passed = 0
        for above in range(at - 1, 0, -1):
            is_needed = given_values(lines[above]) & set(re.findall(r"\w+", lines[at]))
            if is_needed or indent(lines[above]) < indent(lines[at]):
                break
            if indent(lines[above]) == indent(lines[at]) and not re.match(r"\s+([{}]|else)", lines[above]):
                passed += 1
                if 2 <= passed <= 3:
                    yield [*lines[:above], lines[at], *lines[above:at], *lines[at + 1 :]]


def pair_missing(lines: list[str], at: int) -> Iterator[list[str]]:
    """Two assignments that belong together, such as a row and a column."""
    pair = lines[at : at + 2]
    if len(pair) == 2 and all(map(can_be_forgotten, pair)) and len({re.sub(r"\w", "", line) for line in pair}) == 1:
        yield lines[:at] + lines[at + 2 :]


def block_missing(lines: list[str], at: int) -> Iterator[list[str]]:
    """An `if` with no `else`, and the assignments in it."""
    if re.match(r"\s+if .*[{:]$", lines[at]):
        end = next(below for below in range(at + 1, len(lines)) if indent(lines[below]) <= indent(lines[at]))
        if all(map(is_action, lines[at + 1 : end])) and "else" not in lines[end]:
            yield lines[:at] + lines[end + lines[at].endswith("{") :]


TUNING: dict[str, Kind] = {
    "comparison": swapping(
        (" < ", " <= "), (" <= ", " < "), (" > ", " >= "), (" >= ", " > "), (" == ", " != "), (" != ", " == ")
    ),
    "constant": swapping(*((rf"(?<![\w-]){right}\b", str(wrong)) for right, wrong in OFF_BY_ONE.items())),
    "operator": swapping((r" \+ ", " - "), (" - ", " + "), (r" \* ", " + "), (r" \+= ", " = "), (r"-1\b", "1")),
    "logic": swapping((" and ", " or "), (" or ", " and "), (" && ", " || "), (r" \|\| ", " && ")),
    "flag": swapping(("True", "False"), ("False", "True"), ("true", "false"), ("false", "true")),
    "break-or-continue": swapping(("break", "continue"), ("continue", "break")),
    "wrap-missing": swapping((" % 8", ""), (r" - 1\b", "")),
    "twin": twin,
    "statement-missing": statement_missing,
    "comparison-for-assignment": comparison_for_assignment,
}  # fmt: skip

HELD_OUT: dict[str, Kind] = {
    "guard-missing": guard_missing,
    "clause-missing": swapping(
        (rf" (?:and|or|&&|\|\|) {COMPARISON}(?=[:;)]| and | or | && | \|\| |$)", ""), (r" and \(\w+, \w+\) != \w+", "")
    ),
    "indices-transposed": swapping((r"\[(n?[xyrcij])\]\[(n?[xyrcij])\]", r"[\2][\1]")),
    "old-cell-for-new": swapping((r"\[n([xyrcij])\]\[n([xyrcij])\]", r"[\1][\2]")),
    "statement-in-branch": statement_in_branch,
    "statement-early": statement_early,
    "pair-missing": pair_missing,
}

# Only in the set of missing statements.
BLOCKS: dict[str, Kind] = {"block-missing": block_missing}
