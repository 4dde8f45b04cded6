"""Senior and junior, for a father and son whose names say neither."""

from verifier.names.gathering import Pool
from verifier.names.kinds import Kind
from verifier.names.typed import Typed
from verifier.names.vocabulary import vocabulary
from verifier.people import Profile

_A_GENERATION = range(16, 56)
_FAR_BEHIND, _LOOKED_AT = 2.0, 4


def by_generation(typed: Typed, pool: Pool) -> Profile | None:
    """The elder or the younger, if the two best-known bearers have one first name and were born a generation apart."""
    generation = vocabulary().generations.get(typed.words[-1])
    words = typed.language.tokens(typed.text) if typed.language else typed.words
    name = " ".join(word for word in words[:-1] if word != "the")
    if generation is None or not name:
        return None
    readings = [each for each in pool.read(name).readings if not each.is_a_guess and each.entry.kind <= Kind.ALIAS]
    if not readings:
        return None
    leader = readings[0]
    pair = [each for each in readings[:_LOOKED_AT] if each.entry.words[0] == leader.entry.words[0]]
    pair = pair[:2] if all(each.score < pair[1].score - _FAR_BEHIND for each in pair[2:]) else []
    by_birth = {each.person.born: each for each in map(pool.profile, pair) if each and each.person.born is not None}
    if max(by_birth, default=0) - min(by_birth, default=0) not in _A_GENERATION:
        return None
    return by_birth[min(by_birth) if generation == "i" else max(by_birth)]
