"""The facts in `data/facts/`, which are none of our cards. `data/facts/README.md` explains their fields."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from verifier.cards.card import Card
from verifier.cards.reading.meanings import either, meaning, opposite
from verifier.cards.rules.compound import EnoughRule, NarrowerRule
from verifier.cards.rules.work import WorkRule
from verifier.knowledge.files import data_file
from verifier.knowledge.trades import trades


@cache
def further_facts() -> dict[str, dict[str, Any]]:
    """By a name that is itself a wording of the fact."""
    names = sorted(file.name for file in (files("verifier.cards") / "data" / "facts").iterdir())
    tables = (data_file("verifier.cards", f"facts/{name[:-5]}") for name in names if name.endswith(".toml"))
    return {name: fact for table in tables for name, fact in table.items()}


def card_of_fact(fact: Mapping[str, Any], ours: Mapping[str, Card], read: Callable[[str], Card]) -> Card:
    """`read` gives the card of another fact that this one names."""
    fields = {key: value for key, value in fact.items() if key not in ("says", "words")}
    rules = list(fields.pop("rules", ()))
    rules += [EnoughRule(rules=read(text).rules) for text in fields.pop("shown_by", ())]
    understood = bool(rules)
    if among := fields.pop("among", ()):
        work = tuple(text for text in among if trades().named(text))
        groups = [meaning(WorkRule(trades=work), subject="work")] if work else []
        anyone = either([*groups, *(read(text) for text in among if text not in work)])
        rules.append(NarrowerRule(rules=anyone.rules, subject=anyone.subject))
    rules += [NarrowerRule(rules=opposite(read(text)).rules) for text in fields.pop("not_if", ())]
    if within := ours.get(fields.pop("within", "")):
        rules.append(NarrowerRule(rules=within.rules, subject=within.subject))
        fields.setdefault("hints", within.hints)
    if like := ours.get(fields.pop("like", "")):
        fields |= {"subject": like.subject, "silence": like.silence, "related": like.related}
    return meaning(*rules, understood=understood, **fields)
