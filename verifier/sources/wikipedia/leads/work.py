"""The occupations in "an American singer, songwriter and film producer who served as mayor of Palm Springs"."""

import re
from collections.abc import Iterator
from itertools import pairwise

from verifier.knowledge.countries import atlas
from verifier.knowledge.trades import trades
from verifier.people.record import Value
from verifier.sources.wikipedia.leads.words import words

_NEXT_ROLE = re.compile(r",? (?:who|and) (?:also |later |currently )?(?:was|is|became|(?:has )?served as|reigned as) ")
_END_OF_ROLES = re.compile(
    r"[;:]| - |\b(?:who|whose|whom|which|that|where|when|while|but|not|never|best|widely|often|generally|"
    r"known|noted for|famous for|considered|regarded|credited|remembered|described|recogni[sz]ed|including|such as|"
    r"married|born(?<!-born))\b"
)
_JOINT = re.compile(r",? (?:and|as well as|turned) |, |/")
_TAIL = re.compile(
    r" (?:of|in|for|from|at|to|on|with|by|during|under|since|between|until|after|before|as|against|active|"
    r"[a-z]+(?:ed|ing)(?= (?:of|in|for|from|at|to|on|with|by|as|the|an?)\b))\b"
)
_REALM = re.compile(r" of (?:the )?[A-Z][\w'-]*(?: [A-Z][\w'-]*)*(?: dynasty)?")
_AGENT_NOUN = re.compile(r"[a-z-]{3,}(?:er|or|ist|ian|man)")


def read_work(predicate: str) -> Iterator[Value]:
    for clause in _NEXT_ROLE.split(predicate):
        roles, *rest = _END_OF_ROLES.split(clause, maxsplit=1)
        yield from _roles(roles)
        if rest or _head(roles).rpartition(" ")[2] in words("relations"):
            return  # A later "who" may be somebody else.


def is_group(predicate: str) -> bool:
    phrase = _JOINT.split(_END_OF_ROLES.split(predicate)[0])[0]
    return _head(phrase).rpartition(" ")[2] in words("groups")


def _head(phrase: str) -> str:
    return _TAIL.split(phrase.strip(" ,"), maxsplit=1)[0]


def _roles(clause: str) -> Iterator[Value]:
    phrases = [phrase.strip(" ,") for phrase in _JOINT.split(clause) if _head(phrase).strip()]
    in_a_tail = False
    for phrase, following in pairwise([*phrases, ""]):
        head = _head(phrase)
        tail, parts = phrase[len(head) :], head.split()
        if parts[-1].lower() in words("relations"):
            if tail:
                return
            continue
        shared = _head(following).split()[1:][-1:]
        if not tail and shared and trades().named(f"{parts[-1]} {shared[0]}"):
            parts += shared  # "military and political leader"
        # After "of ...", a capitalised word may just go on with that list: "Denmark and King's County".
        if (not in_a_tail or parts[-1].islower() or _REALM.match(tail)) and (value := _role(parts, tail, in_a_tail)):
            yield value
        if re.search(r" an? | (?:to|by|with|for|under|against) ", tail):
            return
        in_a_tail = in_a_tail or bool(tail)


def _role(parts: list[str], tail: str, in_a_tail: bool) -> Value | None:
    if parts[-1].endswith(("s", "men")) and parts[-1].lower() not in trades().words:
        return None  # A plural is other people.
    if tail and trades().named(parts[-1] + tail):
        return Value(text=parts[-1] + tail)  # "Doctor of the Church"
    start = next((start for start in range(len(parts)) if trades().named(" ".join(parts[start:]))), None)
    if start is None:
        if in_a_tail or parts[-1] in words("vague") or not _AGENT_NOUN.fullmatch(parts[-1]):
            return None
        start = len(parts) - 1
    trade = trades().named(" ".join(parts[start:]))
    if start and _narrows(parts[start - 1]):
        start -= 1
    text = " ".join(parts[start:])
    realm = _REALM.match(tail)
    doubtful = any(part.lower() in words("hedges") for part in parts)
    if trade in words("shared_offices") and tail and not (realm and _is_a_place(realm[0])):
        doubtful = True
    if parts[-1].lower() in words("figurative") and tail.startswith(" of "):
        doubtful = True
    return Value(text=text + realm[0] if realm and trade in words("offices") else text, borderline=doubtful)


def _narrows(word: str) -> bool:
    """True of "jazz" before "pianist", but not of "celebrated" or "44th"."""
    is_plain = re.fullmatch(r"[a-z]+", word) and not word.endswith(("ly", "ed", "ing", "est", "nth", "eth"))
    return bool(is_plain) and word not in words("fillers") + words("particles")


def _is_a_place(realm: str) -> bool:
    name = realm.removeprefix(" of ").removeprefix("the ")
    known = atlas().code_of(name) or atlas().former_state(name)
    return bool(known) or any(name in country.places for country in atlas().countries.values())
