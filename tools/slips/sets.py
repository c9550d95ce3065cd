"""The sets of planted programs, each in an order whose every beginning is a fair sample."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import cycle, zip_longest

import changes
import plant
from plant import Planted
from program import programs

NAMES = ["one", "several", "statements", "drafts"]
SLIPS_AT_ONCE = [2, 3]


def in_turn(piles: Iterable[Iterable[Planted]]) -> Iterator[Planted]:
    return (planted for row in zip_longest(*piles) for planted in row if planted)


def shuffled(chosen: list[Planted], seed: int, group: Callable[[Planted], str] = lambda _: "") -> list[Planted]:
    """Spread over the groups, then the programs, then the kinds."""
    random.Random(seed).shuffle(chosen)
    piles: dict[str, dict[str, dict[str, list[Planted]]]] = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    for planted in chosen:
        piles[group(planted)][planted.program.name][planted.kind].append(planted)
    # The common kinds were met first, and would otherwise lead in every program.
    order = random.Random(seed)
    groups = [
        in_turn([in_turn(order.sample(list(by_kind.values()), len(by_kind))) for by_kind in by_program.values()])
        for by_program in piles.values()
    ]
    return list(in_turn(groups))


def one(held_out: bool, seed: int) -> list[Planted]:
    slips = [slip for program in programs() for slip in plant.slips(program)]
    return shuffled([slip for slip in slips if (slip.group != plant.TUNING) == held_out], seed, lambda slip: slip.group)


def combined(slips: Iterable[Planted], sizes: Iterator[int]) -> Iterator[Planted]:
    """Slips of one program, a few at a time. One that touches another is passed over: it could undo or hide it."""
    faults: list[plant.Fault] = []
    size = next(sizes)
    for slip in slips:
        [fault] = slip.faults
        if not any(changes.overlap(fault.changes, other.changes, margin=1) for other in faults):
            faults.append(fault)
        if len(faults) == size:
            yield Planted(slip.program, faults)
            faults, size = [], next(sizes)


def several(held_out: bool, seed: int, is_wrong: Callable[[Planted], bool]) -> Iterator[Planted]:
    """Each slip makes the program wrong alone."""
    slips = one(held_out, seed)
    streams = []
    for index, program in enumerate(program for program in programs() if program.is_tuned_on != held_out):
        own = [slip for slip in slips if slip.program is program]
        sizes = SLIPS_AT_ONCE[::-1] if index % 2 else SLIPS_AT_ONCE
        streams.append(combined(filter(is_wrong, own), cycle(sizes)))
    return in_turn(streams)


def named(name: str, held_out: bool, seed: int, is_wrong: Callable[[Planted], bool]) -> Iterable[Planted]:
    if name == "one":
        return one(held_out, seed)
    if name == "several":
        return several(held_out, seed, is_wrong)
    make = plant.drafts if name == "drafts" else plant.missing_statements
    return shuffled([each for program in programs() if program.is_tuned_on != held_out for each in make(program)], seed)
