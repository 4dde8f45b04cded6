"""Messages are codes with values. Their words are in the gettext catalogs under `locale/`."""

from verifier.language.catalogs import ENGLISH, catalog, languages, spoken
from verifier.language.messages import (
    Gender,
    Message,
    Wording,
    all_of,
    aloud,
    as_written,
    country,
    day,
    each_once,
    labelled,
    message,
    one_of,
    sentence,
    term,
)
from verifier.language.speaking import say

__all__ = [
    "ENGLISH",
    "Gender",
    "Message",
    "Wording",
    "all_of",
    "aloud",
    "as_written",
    "catalog",
    "country",
    "day",
    "each_once",
    "labelled",
    "languages",
    "message",
    "one_of",
    "say",
    "sentence",
    "spoken",
    "term",
]
