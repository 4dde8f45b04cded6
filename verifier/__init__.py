"""The referee's rules and sources. The names listed here are the public Python API."""

from verifier.cards import Card, Catalog, load_catalog
from verifier.errors import InvalidInputError, RefereeError
from verifier.finding import Finding, PersonFinder
from verifier.people import Person, Profile
from verifier.people.record import Record, Value
from verifier.referee import Referee
from verifier.verdicts import CardVerdict, Check, Evidence

__all__ = [
    "Card",
    "CardVerdict",
    "Catalog",
    "Check",
    "Evidence",
    "Finding",
    "InvalidInputError",
    "Person",
    "PersonFinder",
    "Profile",
    "Record",
    "Referee",
    "RefereeError",
    "Value",
    "load_catalog",
]
