"""The edge of the core: a judgement, a card or a person in the reader's language."""

from verifier.knowledge.trades import trades
from verifier.language import ENGLISH, Gender, Message, Wording, message, say, spoken, term
from verifier.people import Person
from verifier.verdicts import CardJudgement, CardVerdict, Check, Deck, Evidence, Judgement, Proof


def worded(judgement: Judgement, language: str = ENGLISH) -> Check:
    language, person = spoken(language), judgement.person
    gender = person.gender if person else None
    return Check(
        verdict=judgement.verdict,
        reason=judgement.reason,
        message=say(judgement.message, language, gender),
        provisional=judgement.provisional,
        person=person and worded_person(person, language),
        candidates=tuple(worded_person(other, language) for other in judgement.candidates),
        others=tuple(worded_person(other, language) for other in judgement.others),
        cards={deck: worded_card(deck, card, language, gender) for deck, card in judgement.cards.items()},
    )


def worded_person(person: Person, language: str) -> Person:
    if language == ENGLISH:
        return person
    work = (say(term("trade", trades().read(trade) or trade, ""), language, person.gender) for trade in person.work)
    description = person.local_descriptions.get(language) or ", ".join(filter(None, work))
    return person.model_copy(update={"name": say(person.called, language), "description": description})


def card_text(deck: Deck, text: str) -> Wording:
    """The texts of our own cards are translated. Any other stays as it was typed."""
    return text if deck == "letter" else term("card", text)


def card_title(deck: Deck, text: str) -> Message:
    """A card as a sentence names it."""
    return message("verdict.letter" if deck == "letter" else "verdict.card", text=card_text(deck, text))


def worded_card(deck: Deck, card: CardJudgement, language: str = ENGLISH, gender: Gender | None = None) -> CardVerdict:
    evidence: dict[tuple[str, str], Evidence] = {}
    for said in (_worded_proof(proof, language, gender) for proof in card.evidence):
        evidence.setdefault((said.source, said.text), said)  # Two English trades may be one word here.
    return CardVerdict(
        id=card.id,
        text=say(card_text(deck, card.text), language),
        custom=card.custom,
        understood=card.understood,
        verdict=card.verdict,
        why=say(card.why, language, gender),
        provisional=card.provisional,
        evidence=tuple(evidence.values()),
    )


def _worded_proof(proof: Proof, language: str, gender: Gender | None) -> Evidence:
    text, url = say(proof.text, language, gender), proof.local_urls.get(language, proof.url)
    return Evidence(source=proof.source, text=text, url=url, as_of=proof.as_of, stance=proof.stance)
