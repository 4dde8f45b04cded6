"""From the verdicts on the cards to the one verdict and sentence that the table hears."""

from verifier.finding import Finding
from verifier.people import Profile
from verifier.text import listed
from verifier.verdicts import CardVerdict, Check, Deck, Reason, Verdict


def announce_nobody(asked: str, finding: Finding) -> Check:
    reason: Reason
    if len(finding.candidates) == 1:
        reason, message = "ambiguous", f"Is {finding.candidates[0].name} meant by “{asked}”?"
    elif finding.candidates:
        reason, message = "ambiguous", f"Several people could be meant by “{asked}”: which one?"
    elif finding.search_failed:
        why = f" ({finding.trouble})" if finding.trouble else ""
        reason, message = "source_unavailable", f"“{asked}” could not be looked up just now{why}, so the table decides."
    elif finding.offline:
        reason, message = "unknown_person", f"“{asked}” is not in the offline pack, so the table decides."
    else:
        reason, message = "unknown_person", f"Nobody called “{asked}” was found, so the table decides."
    return Check(
        verdict="unsure",
        reason=reason,
        message=message,
        provisional=False,
        person=None,
        candidates=finding.candidates,
        cards={},
    )


def announce(profile: Profile, cards: dict[Deck, CardVerdict], *, admit_fictional: bool, starved: bool) -> Check:
    """`starved` says that a call failed which an unsure card needed."""
    name = profile.person.name
    failed = [card for card in cards.values() if card.verdict == "no"]
    unsure = [card for card in cards.values() if card.verdict == "unsure"]
    provisional = False
    verdict: Verdict
    reason: Reason
    if profile.fictional and not admit_fictional:
        verdict, reason, message = "no", "fictional", f"{name} is a fictional character, and those do not count here."
    elif failed:
        verdict, reason, message = "no", "card_fails", f"{name} does not fit {_titles(failed, 'or')}."
        provisional = all(card.provisional for card in failed)
    elif unsure and starved:
        verdict, reason = "unsure", "source_unavailable"
        message = f"A look-up failed, so the table decides whether {name} fits {_titles(unsure, 'and')}."
    elif unsure:
        verdict, reason = "unsure", "unproven"
        message = f"The sources do not settle whether {name} fits {_titles(unsure, 'and')}, so the table decides."
    else:
        verdict, reason = "yes", "fits"
        what = _titles(list(cards.values()), "and") if len(cards) == 1 else "every open card"
        message = f"{name} fits {what}."
        provisional = any(card.provisional for card in cards.values())
    if provisional:
        message = f"{message.removesuffix('.')}, going by {_grounds(failed or list(cards.values()))}."
    return Check(
        verdict=verdict,
        reason=reason,
        message=message,
        provisional=provisional,
        person=profile.person,
        candidates=(),
        cards=cards,
    )


def _grounds(cards: list[CardVerdict]) -> str:
    on_notes = any(card.provisional and card.evidence[0].source == "model-written" for card in cards)
    return "model-written notes" if on_notes else "an old record"


def _titles(cards: list[CardVerdict], joiner: str) -> str:
    return listed([f"the letter {card.text}" if len(card.text) == 1 else f"“{card.text}”" for card in cards], joiner)
