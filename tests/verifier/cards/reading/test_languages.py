import subprocess
import sys
import tomllib

import pytest

from verifier.cards.catalog import built_in_cards
from verifier.cards.reading import Reader, lexicon
from verifier.cards.reading.words import wording

GERMAN = r"""
inflected = false
before = []
after = [['^(.+) born$', 'born \1']]
small = "im; in; an"
joiners = "oder; und"
denial = "nicht"
dropped = "war; wurde; er; sie; ein"
[synonyms]
starb = "verstarb"
[wordings]
"died abroad" = ["starb ausland"]
[words]
or = "oder"
and = "und"
born = "geboren"
before = "vor"
writer = "schriftsteller; schriftstellerin"
poet = "dichter; dichterin"
"""


@pytest.fixture
def german(monkeypatch):
    monkeypatch.setitem(wording()["languages"], "de", "[a-zäöüß]")
    monkeypatch.setattr(lexicon, "data_file", lambda *_: tomllib.loads(GERMAN))
    return Reader(built_in_cards())


def test_a_language_in_latin_letters_and_with_no_dictionary_needs_only_its_lexicon(german):
    assert german.read("activity", "Schriftstellerin oder Dichterin").id == "writer"
    assert german.read("fact", "Sie verstarb im Ausland").id == "died-abroad"
    assert german.read("fact", "Wurde vor 1500 geboren").id == "born-before-1500"
    assert german.read("country", "Österreich, Ungarn und Schweiz").id == "austria-hungary-switzerland"
    assert german.read("fact", "Was in a war").id == "war"
    # "Pilot" is not in this lexicon, and must not slip through as English.
    assert not german.read("activity", "Dichter oder Pilot").understood


def test_english_cards_load_nothing_russian():
    script = """
import sys
opened = []
sys.addaudithook(lambda event, given: opened.append(str(given[0])) if event == "open" else None)
from verifier.cards import load_catalog
for text in ("Was left-handed", "Won a César", "Wsa a vgetarian", "xyzzy plugh"):
    load_catalog().read("fact", text)
assert any(path.endswith("habits.toml") for path in opened)
assert not [path for path in opened if path.endswith("lexicons/ru.toml") or "/ru/" in path]
assert "pymorphy3" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
