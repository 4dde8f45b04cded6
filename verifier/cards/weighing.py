"""From the clues on one card to its verdict. Missing is not false, and a failed look-up is never a no."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from verifier.cards.card import Card
from verifier.cards.clues import TRUST, Case, Clue, is_real, silent_notes
from verifier.cards.patterns import search
from verifier.cards.proof import described, filed_under, quoted
from verifier.cards.sentences import sentences_of
from verifier.language import Wording, aloud, message, sentence
from verifier.people.record import Part
from verifier.verdicts import CardJudgement, Stance, Verdict

MOST_HINTS = 3


class _Ruling(NamedTuple):
    verdict: Verdict
    why: Wording
    deciding: list[Clue]


def weigh(card: Card, case: Case, missing: frozenset[Part], most_proof: int | None = None) -> CardJudgement:
    """`missing` are the parts whose fetch failed or is still running. The deciding evidence comes first."""
    clues = [clue for rule in card.rules for clue in rule.clues(case)]
    clues.sort(key=lambda clue: (TRUST.index(clue.record.source), clue.weak))
    absences = [clue for clue in clues if clue.is_absence]
    clues = [clue for clue in clues if not clue.is_absence]
    complete_notes = silent_notes(case, card.subject)
    ruling = (clues and _by_clues(clues, complete_notes)) or _by_silence(card, case, absences, complete_notes, missing)
    shown: list[Clue] = []
    for clue in (*ruling.deciding, *clues):
        if len(shown) == most_proof:
            break
        if not any(clue.record.source == other.record.source and clue.text == other.text for other in shown):
            shown.append(clue)
    return CardJudgement(
        id=card.id,
        text=card.text,
        custom=card.custom,
        understood=card.understood,
        verdict=ruling.verdict,
        why=ruling.why,
        provisional=ruling.verdict != "unsure" and all(map(_is_provisional, ruling.deciding)),
        evidence=tuple(clue.proof() for clue in shown),
    )


def _by_clues(clues: list[Clue], complete_notes: list[Clue]) -> _Ruling | None:
    if vetoes := [clue for clue in clues if clue.veto]:
        return _in_doubt(vetoes)
    real = [clue for clue in clues if is_real(clue.record)]
    notes = [clue for clue in clues if not is_real(clue.record)]
    # Notes never overrule a source, but they can cast doubt on proof that is apt to overstate.
    doubts = [] if _with(notes, "for") else _with(notes, "borderline") or _with(notes, "against") or complete_notes
    for tier in (real, notes):
        pro, contra = _with(tier, "for"), _with(tier, "against")
        if pro and contra:
            return _disagreement(pro[0], contra[0])
        if pro and doubts and all(clue.weak for clue in pro):
            return _in_doubt(doubts) if doubts[0].stance == "borderline" else _disagreement(pro[0], doubts[0])
        if deciding := sorted(pro or contra, key=_is_provisional):
            return _settled("yes" if pro else "no", deciding)
    borderline = _with(clues, "borderline")
    return _in_doubt(borderline) if borderline else None


def _by_silence(
    card: Card, case: Case, absences: list[Clue], complete_notes: list[Clue], missing: frozenset[Part]
) -> _Ruling:
    failed = missing | {part for record in case.records for part, got in record.coverage.items() if got == "failed"}
    # What points at a person only ever adds to a record; no silence rests on it.
    sources_spoke = card.parts.isdisjoint(failed - {"links"})
    absences = [clue for clue in absences if sources_spoke or not is_real(clue.record)]
    if absences and is_real(absences[0].record):
        return _settled("no", absences)

    hints = list(islice(_hints(card, case), MOST_HINTS))
    if sources_spoke and not hints:
        for way in card.silence:
            if witness := way.witness(case, card.related, card.countries):
                return _settled("no", [witness])
    if absences:
        return _settled("no", absences)
    if complete_notes:
        return _settled("no", [*complete_notes, *hints])

    if not card.understood:
        return _Ruling("unsure", message("proof.not_understood"), hints)
    if not card.parts.isdisjoint(failed):
        return _Ruling("unsure", message("proof.look_up_failed"), hints)
    return _Ruling("unsure", message("proof.unsettled"), hints)


def _hints(card: Card, case: Case) -> Iterator[Clue]:
    for record in case.real_records:
        if not (record.description or record.categories or record.text):
            continue
        for pattern in card.all_hints:
            if search(pattern, record.description):
                yield Clue("context", described(record), record)
            yield from (
                Clue("context", filed_under(c, record), record) for c in record.categories if search(pattern, c)
            )
            for said in sentences_of(record.text, case.profile.person.name) if record.text else ():
                if search(pattern, said.marked) or search(pattern, said.text):
                    yield Clue("context", quoted(said.text, record), record)


def _with(clues: list[Clue], stance: Stance) -> list[Clue]:
    return [clue for clue in clues if clue.stance == stance]


def _settled(verdict: Verdict, clues: list[Clue]) -> _Ruling:
    return _Ruling(verdict, sentence(_spoken(clues[0], "proof.shows" if verdict == "yes" else "proof.denies")), clues)


def _disagreement(pro: Clue, contra: Clue) -> _Ruling:
    both = message("proof.disagree_on", pro=_spoken(pro), contra=_spoken(contra))
    return _Ruling("unsure", sentence(aloud(both, message("proof.disagree"))), [pro, contra])


def _in_doubt(clues: list[Clue]) -> _Ruling:
    doubt = message("proof.may_differ_on", fact=_spoken(clues[0]))
    return _Ruling("unsure", sentence(aloud(doubt, message("proof.may_differ"))), clues)


def _is_provisional(clue: Clue) -> bool:
    return clue.provisional or not is_real(clue.record)


def _spoken(clue: Clue, otherwise: str | None = None) -> Wording:
    short: Wording | None = message(otherwise) if otherwise else None
    if clue.gist:
        short = aloud(clue.gist, short) if short else clue.gist  # The gist of a sum may still hold free text.
    return aloud(clue.text, short) if short else clue.text
