"""How fast a misspelt name is resolved."""

import random
import string
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from rapidfuzz import fuzz, process

from benchmarks import Result
from cache.index import PeopleIndex
from cache.packs import built_in_pack, write_pack
from verifier.names import resolve
from verifier.names.entries import entries_of
from verifier.people import Profile

QUERIES, SCANS = 400, 25
GROWTH = 10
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
                resolve("warming up", index)
            # Each gets texts of its own, so that neither gains from what the other left in a cache.
            in_small = _seconds_each(partial(resolve, index=small), _misspelt(tenth, chance))
            in_large = _seconds_each(partial(resolve, index=large), texts := _misspelt(tenth, chance))
    scan = _seconds_each(lambda text: process.extractOne(text, names, scorer=fuzz.WRatio), texts[:SCANS])
    faster, slower = scan / in_large, in_large / in_small
    return [
        ("a WRatio scan of the first release's names, against a misspelt name", faster, "at least 50", faster >= 50),
        ("a misspelt name among ten times the people", slower, "at most 3", slower <= 3),
    ]


def _misspelt(profiles: Sequence[Profile], chance: random.Random) -> list[str]:
    """Names with one letter replaced."""
    names = [profile.person.name.lower() for profile in profiles if len(profile.person.name) > 5]
    texts = []
    for name in chance.sample(names, QUERIES):
        place = chance.randrange(1, len(name))
        texts.append(name[:place] + chance.choice(string.ascii_lowercase.replace(name[place], "")) + name[place + 1 :])
    return texts


def _seconds_each(work: Callable[[str], object], texts: Sequence[str]) -> float:
    """Processor time, which other programs on the machine disturb least."""
    start = time.process_time()
    for text in texts:
        work(text)
    return (time.process_time() - start) / len(texts)
