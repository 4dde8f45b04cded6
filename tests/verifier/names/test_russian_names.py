"""Names as a Russian table says and types them."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.verifier.names.people import index_of, outcome, someone
from verifier.names import other_spellings, resolve

TSARS = {"Alexander I of Russia", "Alexander II of Russia"}
PEOPLE = [
    someone("Yuri Gagarin", 110, gender="male", russian="Юрий (Алексеевич) Гагарин"),
    someone("Dmitri Mendeleev", 90, russian="Дмитрий (Иванович) Менделеев"),
    someone("Pyotr Tchaikovsky", 100, russian="Пётр (Ильич) Чайковский"),
    someone("Vladimir Lenin", 130, russian="Владимир Ильич Ленин; Владимир (Ильич) Ульянов"),
    someone("Mikhail Gorbachev", 110, gender="male", russian="Михаил (Сергеевич) Горбачёв"),
    someone("Ivan Bunin", 50, russian="Иван (Алексеевич) Бунин"),
    someone("Vladimir Putin", 150, russian="Владимир (Владимирович) Путин"),
    someone("Ivan Ilyin", 22, russian="Иван (Иванович) Ильин"),
    someone("Anatoly Kuznetsov", 45, russian="Анатолий (Борисович) Кузнецов"),
    someone("Alla Pugacheva", 50, gender="female", russian="Алла (Борисовна) Пугачёва; Примадонна"),
    someone("Yemelyan Pugachev", 50, gender="male", russian="Емельян (Иванович) Пугачёв"),
    someone("Ivan the Terrible", 90, about="tsar", russian="Иван Грозный", foreign="Ivan IV; Iwan IV"),
    someone("Catherine the Great", 90, about="empress", russian="Екатерина II"),
    someone("Alexander I of Russia", 70, about="emperor", land="RU", russian="Александр I"),
    someone("Alexander II of Russia", 70, about="emperor", land="RU", russian="Александр II"),
    someone("Alexander the Great", 150, about="king", russian="Александр Македонский"),
    someone("Louis XIV", 100, about="king", nickname="the Sun King", russian="Людовик XIV"),
    someone("Margaret Thatcher", 110, nickname="Iron Lady", russian="Маргарет Тэтчер"),
    someone("Alexandre Dumas", 90, born=1802, russian="Александр Дюма"),
    someone("Alexandre Dumas fils", 50, born=1824, russian="Александр Дюма"),
    someone("Pope Francis", 120, russian="Франциск"),
    someone("Albert Einstein", 160, work="physicist", russian="Альберт Эйнштейн"),
    someone("Alexei Leonov", 50, work="cosmonaut", russian="Алексей (Архипович) Леонов"),
    someone("Yevgeny Leonov", 50, work="actor", russian="Евгений (Павлович) Леонов"),
    someone("Elon Musk", 150),
    someone("Timothée Chalamet", 60),
    someone("Will Smith", 100),
    someone("Corey Stoll", 70),
]


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    with index_of(PEOPLE, tmp_path_factory.mktemp("names")) as opened:
        yield opened


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("бунин", "Ivan Bunin"),
        ("Менделеев Д.И.", "Dmitri Mendeleev"),
        ("в и ленин", "Vladimir Lenin"),
        ("ЮА Гагарин", "Yuri Gagarin"),
        ("Гагарин Юрий Алексеевич", "Yuri Gagarin"),
        ("Петя Чайковский", "Pyotr Tchaikovsky"),
        ("Владимир Ильич", "Vladimir Lenin"),
        ("Михаил Сергеич", "Mikhail Gorbachev"),
        ("Ульянов", "Vladimir Lenin"),
        ("дедушка Ленин", "Vladimir Lenin"),
        ("Иваном Грозным", "Ivan the Terrible"),
        ("Юрия Гагарина", "Yuri Gagarin"),
        ("о Екатерине Второй", "Catherine the Great"),
        ("Людовик Четырнадцатый", "Louis XIV"),
        ("Людовик 14-й", "Louis XIV"),
        ("Иван Четвёртый", "Ivan the Terrible"),
        ("Екатерина Великая", "Catherine the Great"),
        ("Дюма-сын", "Alexandre Dumas fils"),
        ("Александр Дюма старший", "Alexandre Dumas"),
        ("Пугачева", "Alla Pugacheva"),
        ("Пугачёв", "Yemelyan Pugachev"),
        ("Примадонна", "Alla Pugacheva"),
        ("Железная леди", "Margaret Thatcher"),
        ("Король-солнце", "Louis XIV"),
        ("космонавт Леонов", "Alexei Leonov"),
        ("Леонов, актёр", "Yevgeny Leonov"),
        ("Альберт Энштейн", "Albert Einstein"),
        ("илон маск", "Elon Musk"),
        ("Тимоти Шаламе", "Timothée Chalamet"),
        ("Уилл Смит", "Will Smith"),
        ("ну это Гагарин", "Yuri Gagarin"),
        ("ufufhby", "Yuri Gagarin"),
        ("Ujh,fxtd", "Mikhail Gorbachev"),
        ("Уштыеушт", "Albert Einstein"),
    ],
)
def test_a_name_is_understood(index, typed, title):
    assert outcome(typed, index) == title


@pytest.mark.parametrize(
    ("typed", "titles"),
    [
        ("Юрий Иванович Гагарин", {"Yuri Gagarin"}),
        ("Ю. П. Гагарин", {"Yuri Gagarin"}),
        ("Горбачёва", {"Mikhail Gorbachev"}),
        ("Иван Иванович", {"Ivan Ilyin"}),
        ("Кузнецов", {"Anatoly Kuznetsov"}),
        ("царь Александр", {*TSARS, "Alexander the Great"}),
        ("Ленин и Гагарин", {"Vladimir Lenin", "Yuri Gagarin"}),
    ],
)
def test_what_may_mean_somebody_else_is_asked_about(index, typed, titles):
    assert outcome(typed, index) == titles


@pytest.mark.parametrize("typed", ["Франция", "папа римский", "царь", "стол", "не знаю", "Б. А. Гагарин", "фывапр"])
def test_what_is_no_name_finds_nobody(index, typed):
    assert outcome(typed, index) == set()


def test_a_transcription_or_a_respelling_is_never_sure(index):
    findings = [resolve(typed, index) for typed in ("Юрий Гагарин", "илон маск", "Юрию Гагарину")]
    assert [(each.exact, each.sure) for each in findings] == [(True, True), (False, False), (False, False)]


@pytest.mark.parametrize(
    ("typed", "spellings"), [("ufufhby", ["гагарин"]), ("Иваном Грозным", ["иван грозный"]), ("Harold Pimbleton", [])]
)
def test_a_search_is_given_the_other_spellings(typed, spellings):
    assert other_spellings(typed) == spellings


def test_the_dictionary_is_loaded_only_for_russian_that_needs_it(tmp_path):
    script = f"""
import pathlib, sys
from tests.verifier.names.people import index_of, outcome
from tests.verifier.names.people import someone
with index_of([someone("Yuri Gagarin", russian="Юрий (Алексеевич) Гагарин")], pathlib.Path({str(tmp_path)!r})) as index:
    for typed in ("yuri gagarn", "Harold Pimbleton", "jk", "Юрий Гагарин", "Гагарину"):
        outcome(typed, index)
        print("pymorphy3" in sys.modules)
"""
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert printed.split() == ["False", "False", "False", "False", "True"]


@given(
    st.text("абвгдеёийклнорстухъыья .,-()1І")
    | st.lists(
        st.sampled_from(["царь", "и", "из", "о", "сын", "второй", "Д.", "Ленин", "поэт", "братья", ",", "ь"])
    ).map(" ".join)
)
def test_any_text_gives_a_match_or_a_few_candidates_but_never_both(index, text):
    finding = resolve(text, index)
    assert len(finding.candidates) <= (0 if finding.profile else 5)
