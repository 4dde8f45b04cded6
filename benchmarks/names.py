"""How fast a misspelt name is resolved, and how often a stranger is taken for somebody else."""

import random
import string
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from hashlib import sha256
from pathlib import Path

from rapidfuzz import fuzz, process

from benchmarks import Result
from cache.index import PeopleIndex
from cache.packs import built_in_pack, write_pack
from tests.verifier.names.people import Without
from verifier.names import NameIndex, resolve
from verifier.names.entries import entries_of
from verifier.people import Profile

QUERIES, SCANS = 400, 25
GROWTH = 10
LEFT_OUT, SEEDS = 1000, range(1, 6)
NAMES_IN_THE_RELEASE = 193_730


def run() -> list[Result]:
    """What was measured, the ratio, the bar in words, and whether it is met."""
    chance = random.Random(1)
    pack = built_in_pack()
    everybody = list(pack.profiles())
    tenth = chance.sample(everybody, len(everybody) // GROWTH)
    names = [" ".join(entry.words) for profile in everybody for entry in entries_of(profile)]
    names = chance.sample(names, min(len(names), NAMES_IN_THE_RELEASE))
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        small_pack = write_pack(folder / "tenth.jsonl", "tenth", tenth)
        with (
            closing(PeopleIndex(folder / "all", [pack], list)) as large,
            closing(PeopleIndex(folder / "tenth", [small_pack], list)) as small,
        ):
            for index in (large, small):
                # Each script's index is built once, and a rare typo looks like Russian on the wrong keyboard.
                resolve("warming up", index)
                resolve("разминка", index)
            # Each gets texts of its own, so that neither gains from what the other left in a cache.
            in_small = _seconds_each(partial(resolve, index=small), _misspelt(tenth, chance))
            in_large = _seconds_each(partial(resolve, index=large), texts := _misspelt(tenth, chance))
            mistakes = [taken_for_others(left_out(everybody, seed), large) for seed in SEEDS]
    taken, namesakes = (100 * sum(map(len, each)) / (LEFT_OUT * len(SEEDS)) for each in zip(*mistakes, strict=True))
    scan = _seconds_each(lambda text: process.extractOne(text, names, scorer=fuzz.WRatio), texts[:SCANS])
    faster, slower = scan / in_large, in_large / in_small
    return [
        ("a WRatio scan of the first release's names, against a misspelt name", faster, "at least 50", faster >= 50),
        ("a misspelt name among ten times the people", slower, "at most 3", slower <= 3),
        ("per cent of people left out who are taken for somebody of another name", taken, "at most 0.7", taken <= 0.7),
        ("per cent who are taken for somebody who bears the very same name", namesakes, "at most 2", namesakes <= 2),
    ]


def left_out(profiles: Sequence[Profile], seed: int) -> list[Profile]:
    """A sample of the people with a name of several words, which hardly changes when the pack does."""
    named = (each for each in profiles if " " in each.person.name)
    return sorted(named, key=lambda each: sha256(f"{seed} {each.person.id}".encode()).digest())[:LEFT_OUT]


def taken_for_others(sample: Sequence[Profile], index: NameIndex) -> tuple[list[str], list[str]]:
    """The names that pick somebody once their bearers are gone: a person of another name, or a namesake."""
    rest = Without(index, sample)
    findings = [(each.person.name, resolve(each.person.name, rest)) for each in sample]
    picks = [(name, finding.exact) for name, finding in findings if finding.profile]
    return [name for name, exact in picks if not exact], [name for name, exact in picks if exact]


def misspelt(name: str, chance: random.Random) -> str:
    """With one letter replaced."""
    name, place = name.lower(), chance.randrange(1, len(name))
    return name[:place] + chance.choice(string.ascii_lowercase.replace(name[place], "")) + name[place + 1 :]


def _misspelt(profiles: Sequence[Profile], chance: random.Random) -> list[str]:
    names = [profile.person.name for profile in profiles if len(profile.person.name) > 5]
    return [misspelt(name, chance) for name in chance.sample(names, QUERIES)]


def _seconds_each(work: Callable[[str], object], texts: Sequence[str]) -> float:
    """Processor time, which other programs on the machine disturb least."""
    start = time.process_time()
    for text in texts:
        work(text)
    return (time.process_time() - start) / len(texts)
