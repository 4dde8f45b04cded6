"""Senior and junior, for a father and son whose names say neither."""

from verifier.names.entries import Kind
from verifier.names.index import NameIndex
from verifier.names.keys import exact_key
from verifier.names.spelling import Spelling
from verifier.names.vocabulary import vocabulary
from verifier.people import Profile

_A_GENERATION = range(16, 56)


def by_generation(words: Spelling, index: NameIndex) -> Profile | None:
    """The elder or the younger, if just two people bear the name and were born a generation apart."""
    generation = vocabulary().generations.get(words[-1])
    name = tuple(word for word in words[:-1] if word != "the")
    if generation is None or len(name) < 2:
        return None
    bearers = {entry.person for entry in index.entries({exact_key(name): 10}) if entry.kind <= Kind.ALIAS}
    by_birth = {each.person.born: each for each in map(index.get, bearers) if each and each.person.born is not None}
    if len(bearers) != 2 or max(by_birth, default=0) - min(by_birth, default=0) not in _A_GENERATION:
        return None
    return by_birth[min(by_birth) if generation == "i" else max(by_birth)]
