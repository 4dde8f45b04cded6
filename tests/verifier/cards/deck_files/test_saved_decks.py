"""A deck reads alike however it was saved, in English or Russian, and what is not read is reported."""

import pytest

from tests.workbooks import workbook
from verifier.cards import load_catalog
from verifier.errors import InvalidInputError
from verifier.verdicts import DECKS

ENGLISH = "deck,text\nactivity,Chef\nfact,Won an Oscar\nletter,{}\n"
RUSSIAN = "Колода;Текст\nРод занятий;Повар\nФакт;Получил Оскар\nБуква;{}\n"
FOUR = {"activity": ["Chef"], "fact": ["Won an Oscar"], "letter": ["Ж"], "country": ["Peru"]}
ROW = [cards[0] for cards in FOUR.values()]


@pytest.fixture
def told():
    return []


@pytest.fixture
def load(tmp_path, told):
    """The texts of the decks that the file replaces."""

    def load(content, encoding=None):
        file = tmp_path / "deck"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        own, ours = load_catalog(file, encoding, told.append), load_catalog()
        return {deck: [card.text for card in own.deck(deck)] for deck in DECKS if own.deck(deck) != ours.deck(deck)}

    return load


@pytest.mark.parametrize(
    "content",
    [
        *(ENGLISH.format(letter).encode("cp1251") for letter in "ЖАЧЁЯ"),
        ENGLISH.format("Ж").encode("koi8-r"),
        ENGLISH.format("Å").encode("cp1252"),
        "letter\nА\nБ\nВ\n".encode("cp1251"),
        'letter = ["Ж"]'.encode("cp1251"),
        (ENGLISH.format("Ж") + "fact,Won the Ballon d’Or\n").encode("cp1251"),
    ],
)
def test_a_letter_that_rests_on_a_guess_is_refused(load, content):
    with pytest.raises(InvalidInputError, match=r"ambiguous.*--encoding") as refusal:
        load(content)
    assert "same card" not in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "saved", "named", "letter"),
    [
        (ENGLISH.format("Ж"), "cp1251", "windows-1251", "Ж"),
        (RUSSIAN.format("Ж"), "cp1251", None, "Ж"),
        (RUSSIAN.format("Ч"), "koi8-r", None, "Ч"),
        (ENGLISH.format("Ж"), "utf-16-le", None, "Ж"),
        (ENGLISH.format("É") + "fact,Won a César Award\n", "cp1252", None, "E"),
        (ENGLISH.format("“R”") + "fact,Born 1800–1899\n", "cp1252", None, "R"),
    ],
)
def test_a_letter_is_read_when_the_encoding_is_sure_or_words_bear_it_out(load, text, saved, named, letter):
    assert load(text.encode(saved), named)["letter"] == [letter]


@pytest.mark.parametrize(
    "content",
    [
        "Occupation,Fact,Letter,Region\nChef,Won an Oscar,Ж,Peru\n",
        "#,Professions (24),FACTS,Initial,Country / region\n1,Chef,Won an Oscar,Ж,Peru\n",
        "Моя колода;;;\n№;Род занятий;Факт;Буква;Страна\n1;Chef;Won an Oscar;Ж;Peru\n",
        "Тип;Карточка\nПрофессия;Chef\nфакты;Won an Oscar\nБУКВА;Ж\nСтрана;Peru\n",
        'Type , Card\nactivity , "Chef" \n# mine\nfact , Won an Oscar\nletter , Ж\nregion , Peru\n',
        '"Род занятий" = ["Chef"]\n"Факт" = ["Won an Oscar"]\nletter = ["Ж"]\nregion = ["Peru"]\n',
        workbook(Cards=[["My deck"], [], ["Occupation", "Fact", "Letter", "Region"], ROW]),
        workbook(Cards=[[None, "deck", "text"], *([None, deck, cards[0]] for deck, cards in FOUR.items())]),
        workbook(
            Activities=[["Chef"]], Факты=[["Текст"], ["Won an Oscar"]], Letters=[[1, "Ж"]], X=[["Страна"], ["Peru"]]
        ),
    ],
    ids=range(9),
)
def test_usual_headings_and_layouts_give_the_same_decks(load, told, content):
    assert (load(content), told) == (FOUR, [])


def test_a_single_column_needs_no_quotation_marks_around_a_comma(load):
    assert load("Activity\nChef, Spy\n") == {"activity": ["Chef, Spy"]}


@pytest.mark.parametrize(
    ("content", "unread"),
    [
        ("Activity,Hobby,Letter,Empty\nChef,Chess,R,\n", "the column “Hobby” (“Chess”"),
        ("Activity,,Letter\nChef,Is dead,R\n", "unheaded column 2"),
        ("Job,Activity,Letter\nSpy,Chef,R\n", "the column “Job”"),
        ("deck,text,Remarks\nactivity,Chef,new\nletter,R,\n", "the column “Remarks”"),
        (workbook(A=[["Activity", "Letter"], ["Chef", "R", "Peru"]]), "unheaded column 3 of the sheet"),
        (workbook(Rules=[["Shout a name"]], A=[["Activity", "Letter"], ["Chef", "R"]]), "the sheet “Rules”"),
    ],
    ids=range(6),
)
def test_what_is_filled_and_passed_over_is_reported(load, told, content, unread):
    assert load(content) == {"activity": ["Chef"], "letter": ["R"]}
    (remark,) = told
    assert unread in remark


def test_a_fault_in_a_workbook_is_named_by_sheet_and_row(load):
    with pytest.raises(InvalidInputError, match=r"sheet .Mine., row 4: #NAME\? is a spreadsheet's error"):
        load(workbook(Mine=[["Fact"], ["Is\ndead"], [], ["#NAME?"]]))
