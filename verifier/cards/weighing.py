"""From the clues on one card to its verdict. Missing is not false, and a failed look-up is never a no."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from verifier.cards.card import Card
from verifier.cards.clues import SOURCE_NAMES, Case, Clue, is_real, silent_notes
from verifier.cards.patterns import search
from verifier.cards.sentences import sentences_of
from verifier.people.record import Part
from verifier.verdicts import CardJudgement, Proof, Stance, Verdict

MOST_HINTS = 3
_SOURCE_ORDER = list(SOURCE_NAMES)


@dataclass(frozen=True)
class _Ruling:
    verdict: Verdict
    why: str
    deciding: list[Clue]


def weigh(card: Card, case: Case, missing: frozenset[Part]) -> CardJudgement:
    """`missing` are the parts whose fetch failed or is still running. The deciding evidence comes first."""
    clues = [clue for rule in card.rules for clue in rule.clues(case)]
    clues.sort(key=lambda clue: (_SOURCE_ORDER.index(clue.record.source), clue.weak))
    absences = [clue for clue in clues if clue.is_absence]
    clues = [clue for clue in clues if not clue.is_absence]
    ruling = _by_clues(clues, silent_notes(case, card.subject)) or _by_silence(card, case, absences, missing)
    evidence: dict[tuple[str, str], Proof] = {}
    for clue in (*ruling.deciding, *clues):
        evidence.setdefault((clue.record.source, clue.text), clue.evidence())
    provisional = ruling.verdict != "unsure" and all(map(_is_provisional, ruling.deciding))
    return CardJudgement(
        id=card.id,
        text=card.text,
        custom=card.custom,
        understood=card.understood,
        verdict=ruling.verdict,
        why=ruling.why,
        provisional=provisional,
        evidence=tuple(evidence.values()),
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
            return _Ruling("yes" if pro else "no", _sentence(_cited(deciding[0])), deciding)
    borderline = _with(clues, "borderline")
    return _in_doubt(borderline) if borderline else None


def _by_silence(card: Card, case: Case, absences: list[Clue], missing: frozenset[Part]) -> _Ruling:
    failed = missing | {part for record in case.records for part, got in record.coverage.items() if got == "failed"}
    # What points at a person only ever adds to a record; no silence rests on it.
    sources_spoke = card.parts.isdisjoint(failed - {"links"})
    absences = [clue for clue in absences if sources_spoke or not is_real(clue.record)]
    if absences and is_real(absences[0].record):
        return _Ruling("no", _sentence(_cited(absences[0])), absences)

    hints = list(islice(_hints(card, case), MOST_HINTS))
    if sources_spoke and not hints:
        for way in card.silence:
            if witness := way.witness(case, card.related, card.countries):
                record, shows = witness
                why = f"Nothing fits in what {SOURCE_NAMES[record.source]} has on record ({shows})."
                return _Ruling("no", why, [Clue("against", f"{shows}; nothing that fits", record)])
    if absences:
        return _Ruling("no", _sentence(_cited(absences[0])), absences)
    if complete_notes := silent_notes(case, card.subject):
        why = f"The model-written notes are complete on {card.subject}, and show nothing that fits."
        return _Ruling("no", why, [*complete_notes, *hints])

    if not card.understood:
        return _Ruling("unsure", "The referee did not understand this card, so the table decides.", hints)
    if not card.parts.isdisjoint(failed):
        return _Ruling("unsure", "A look-up that this card needs has failed.", hints)
    return _Ruling("unsure", "The sources do not settle it, and what they leave out may still be true.", hints)


def _hints(card: Card, case: Case) -> Iterator[Clue]:
    for record in case.real_records:
        for pattern in card.all_hints:
            for name, text in (("description", record.description), *(("category", c) for c in record.categories)):
                if search(pattern, text):
                    yield Clue("context", f"{name}: {text}", record)
            for sentence in sentences_of(record.text, case.profile.person.name) if record.text else ():
                if search(pattern, sentence.marked) or search(pattern, sentence.text):
                    yield Clue("context", f"“{sentence.text}”", record)


def _with(clues: list[Clue], stance: Stance) -> list[Clue]:
    return [clue for clue in clues if clue.stance == stance]


def _disagreement(pro: Clue, contra: Clue) -> _Ruling:
    return _Ruling("unsure", f"The sources disagree: {_cited(pro)}, but {_cited(contra)}.", [pro, contra])


def _in_doubt(clues: list[Clue]) -> _Ruling:
    return _Ruling("unsure", f"Tables may differ on this: {_cited(clues[0])}.", clues)


def _is_provisional(clue: Clue) -> bool:
    return clue.provisional or not is_real(clue.record)


def _cited(clue: Clue) -> str:
    return f"{clue.evidence().text}, according to {SOURCE_NAMES[clue.record.source]}"


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."
