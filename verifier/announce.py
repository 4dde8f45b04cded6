"""From the verdicts on the cards to the one verdict and sentence that the table hears."""

from verifier.finding import Finding
from verifier.language import Wording, all_of, message, one_of
from verifier.people import Person, Profile
from verifier.verdicts import CardJudgement, Deck, Judgement, Reason, Verdict
from verifier.wording import card_title

_Cards = dict[Deck, CardJudgement]


def announce_nobody(asked: str, finding: Finding) -> Judgement:
    reason: Reason
    if finding.search_failed:
        code = "verdict.not_looked_up_because" if finding.trouble else "verdict.not_looked_up"
        reason, said = "source_unavailable", message(code, asked=asked, trouble=finding.trouble)
    elif len(finding.candidates) == 1:
        reason, said = "ambiguous", message("verdict.is_meant", name=finding.candidates[0].called, asked=asked)
    elif finding.candidates:
        reason, said = "ambiguous", message("verdict.which_one", asked=asked)
    else:
        code = "verdict.not_in_the_pack" if finding.offline else "verdict.nobody"
        reason, said = "unknown_person", message(code, asked=asked)
    return Judgement(
        verdict="unsure",
        reason=reason,
        message=said,
        provisional=False,
        person=None,
        candidates=finding.candidates,
        cards={},
    )


def announce(
    profile: Profile, cards: _Cards, *, admit_fictional: bool, starved: bool, others: tuple[Person, ...] = ()
) -> Judgement:
    """`starved` says that a call failed which an unsure card needed."""
    name = profile.person.called
    failed = {deck: card for deck, card in cards.items() if card.verdict == "no"}
    unsure = {deck: card for deck, card in cards.items() if card.verdict == "unsure"}
    unread = {deck: card for deck, card in unsure.items() if not card.understood}
    provisional = False
    verdict: Verdict
    reason: Reason
    if profile.fictional and not admit_fictional:
        verdict, reason, said = "no", "fictional", message("verdict.fictional", name=name)
    elif failed:
        verdict, reason = "no", "card_fails"
        said = message("verdict.card_fails", name=name, cards=one_of(_titles(failed)))
        provisional = all(card.provisional for card in failed.values())
    elif unsure:
        verdict, reason = "unsure", "source_unavailable" if starved else "unproven"
        code = "verdict.unread" if unread == unsure else "verdict.starved" if starved else "verdict.unproven"
        said = message(code, name=name, cards=all_of(_titles(unsure)))
    else:
        verdict, reason = "yes", "fits"
        if len(cards) == 1:
            said = message("verdict.fits", name=name, cards=_titles(cards)[0])
        else:
            said = message("verdict.fits_all", name=name)
        provisional = any(card.provisional for card in cards.values())
    code = _grounds(failed or cards) if provisional else "verdict.firm"
    return Judgement(
        verdict=verdict,
        reason=reason,
        message=message(code, verdict=said),
        provisional=provisional,
        person=profile.person,
        candidates=(),
        others=others,
        cards=cards,
    )


def _grounds(cards: _Cards) -> str:
    on_notes = any(card.provisional and card.evidence[0].source == "model-written" for card in cards.values())
    return "verdict.by_notes" if on_notes else "verdict.by_an_old_record"


def _titles(cards: _Cards) -> list[Wording]:
    return [card_title(deck, card.text) for deck, card in cards.items()]
