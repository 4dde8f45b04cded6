import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.workbooks import workbook
from verifier.errors import InvalidInputError
from verifier.packs.names_file import MOST_NAMES, names_in, read_names
from verifier.sources.terms import titles_for
from verifier.user_files.tables import Sheet

TWO = ["Marie Curie", "Mark Twain"]


def refs_in(content, tell=print):
    return names_in([Sheet(content)], tell)


def texts(content):
    return [ref.text for ref in refs_in(content)]


@pytest.mark.parametrize(
    "content",
    [
        "Marie Curie\nMark Twain",
        "\n  Marie\u00a0 Curie \n\n\tMark Twain 🎉\nmarie curie\n",
        "# My list\nScientists:\nMarie Curie  # twice a laureate\n// and\nMark Twain - the writer\n-----\n",
        "- Marie Curie\n* [x] Mark Twain",
        "•\tMarie Curie\n•Mark Twain",
        "1. Marie Curie\n2) Mark Twain",
        "1 Marie Curie\n2 Mark Twain",
        "#1 Marie Curie\nb) Mark Twain",
        '"Marie Curie",\n“Mark Twain”;',
        "'Marie Curie'\n[[Mark_Twain]]",
        "Marie Curie (1867–1934)\nMark Twain, writer, 1835",
        "Name\nMarie Curie\nName\nMark Twain",
        "name,born\nMarie Curie,1867\nname,born\nMark Twain,1835\n,\n",
        "# name, born\nMarie Curie, 1867\nMark Twain, 1835",
        "sep=;\nNo.;Country;Full name\n1;Poland;Marie Curie\n2;USA;Mark Twain",
        "People\n\nTitle\tName\nDr\tMarie Curie\n\tMark Twain",
        "Last name,First name\nCurie,Marie\nTwain,Mark",
        "Name;Surname\nMarie;Curie\nMark;Twain",
        "| Name | Born |\n|---|---|\n| Marie Curie | 1867 |\n| Mark Twain | 1835 |",
        'Notes,Name\n"two\nlines",Marie Curie\n,Mark Twain',
        'Name,Notes\nMarie Curie,"never closed\nMark Twain,x',
        "# people, one on each line\n- Marie Curie\n- Mark Twain",
        "#,Name,Notes\n1,Marie Curie,see:\n2,Mark Twain,",
        "<li>Marie&nbsp;Curie</li>\nMark Twain",
        "Name,Born\n<b>Marie&nbsp;Curie</b>,1867\nMark Twain,1835",
        "1,Marie Curie,Poland\n2,Mark Twain,USA",
        "Marie Curie\tphysicist\nMark Twain\twriter",
        "Marie Curie; Mark Twain",
        "Name,Born\nMarie Curie,1867\nMark Twain,1835\nTotal,2",
        "Marie Curie,family\nMark Twain,friend\nИтого,2",
        "Marie Curie;Mark Twain;",
        "Marie Curie;Warsaw\nMark Twain;Florida",
        "Marie Curie; Poland\nMark Twain; United States",
        "Marie Curie;Physicist;1867\nMark Twain;Science fiction writer;1835",
        "First_Name,LastName (required)\nMarie,Curie\nMark,Twain",
        "Name,Surname\nMarie Curie,Curie\nMark Twain,Twain",
        "People\n\nName\nMarie Curie\nMark Twain",
    ],
)
def test_a_list_as_people_save_it_gives_the_same_names(content):
    assert texts(content) == TWO


@pytest.mark.parametrize(
    "name",
    [
        "50 Cent", "2Pac", "J. Edgar Hoover", "Henry VIII", "Martin Luther King, Jr.", "Diana, Princess of Wales",
        '"Weird Al" Yankovic', "Madonna (entertainer)", "Jay-Z", "Q-Tip", "van gogh, vincent", "李白", "Conan O'Brien",
    ],
)  # fmt: skip
def test_what_only_looks_like_decoration_stays(name):
    assert texts(f"Marie Curie\n{name}\nMark Twain") == [TWO[0], name, TWO[1]]


@pytest.mark.parametrize(
    "content",
    ["Curie, Marie", '"Curie, Marie"', "Curie,Marie", "Curie\tMarie", "name,born\nCurie, Marie,1867", "CURIE, MARIE"],
)
def test_a_surname_may_come_first(content):
    (ref,) = refs_in(content)
    assert "Marie Curie" in titles_for(ref.text)


@pytest.mark.parametrize(
    ("line", "kind", "text"),
    [
        ("q7186", "item", "Q7186"),
        ("Q7186 # Curie", "item", "Q7186"),
        ("http://www.wikidata.org/entity/Q7186", "item", "Q7186"),
        ("Name,QID\nCurie,Q7186", "item", "Q7186"),
        ("id,name\n7,Marie Curie", "name", "Marie Curie"),
        ("https://en.m.wikipedia.org/wiki/Beyonc%C3%A9#Life", "title", "Beyoncé"),
        ("en.wikipedia.org/wiki/Diana,_Princess_of_Wales?useskin=vector", "title", "Diana, Princess of Wales"),
        ("- [Madonna](https://en.wikipedia.org/wiki/Madonna_(entertainer))", "title", "Madonna (entertainer)"),
        ("Curie,https://en.wikipedia.org/wiki/Pierre_Curie", "title", "Pierre Curie"),
        ("https://en.wikipedia.org/w/index.php?title=Cher&oldid=5", "title", "Cher"),
        ("https://en.wikipedia.org/?curid=736", "page", "736"),
        ("https://de.wikipedia.org/wiki/Karl_der_Gro%C3%9Fe", "name", "Karl der Große"),
    ],
)
def test_links_and_ids_say_who_is_meant(line, kind, text):
    assert [(ref.kind, ref.text) for ref in refs_in(line)] == [(kind, text)]


@pytest.mark.parametrize(
    ("content", "names"),
    [
        ("Имя;Фамилия\nЛев;Толстой\nИван;Иванов", ["Лев Толстой", "Иван Иванов"]),
        ("№;Фамилия;Имя;Отчество\n1;Толстой;Лев;Николаевич\n2;Цой;Виктор;", ["Лев Николаевич Толстой", "Виктор Цой"]),
        ("Имя;Фамилия\n**Лев**;Толстой", ["Лев Толстой"]),
        ("ФИО\nЛев Толстой", ["Лев Толстой"]),
        ("Ф.И.О.;Год\nТолстой Лев Николаевич;1828", ["Толстой Лев Николаевич"]),
        ("Фамилия, имя, отчество;Год\nЛев Толстой;1828", ["Лев Толстой"]),
        ("Фамилия;Год\nПушкин;1799", ["Пушкин"]),
        ("Толстой;Лев;Николаевич", ["Толстой, Лев Николаевич"]),
        ("Толстой;Лев\nЧехов;Антон", ["Толстой, Лев", "Чехов, Антон"]),
        ("Лев Толстой;Россия\nМария Кюри;Польша", ["Лев Толстой", "Мария Кюри"]),
        ("Пушкин; Гагарин", ["Пушкин", "Гагарин"]),
        ("Cher;Madonna;Sting", ["Cher", "Madonna", "Sting"]),
        ("лев толстой; юрий гагарин", ["лев толстой", "юрий гагарин"]),
        ("Sting\nCurie, Marie; Twain, Mark; Cher\nPelé", ["Sting", "Curie, Marie", "Twain, Mark", "Cher", "Pelé"]),
        ("Marie Curie;Mark Twain\nAda Lovelace;Karl Marx;Tom Hanks", [*TWO, "Ada Lovelace", "Karl Marx", "Tom Hanks"]),
        ("Marie Curie, Mark Twain, Ada Lovelace", [*TWO, "Ada Lovelace"]),
        ("Q1; Q2; Q3", ["Q1", "Q2", "Q3"]),
    ],
)  # fmt: skip
def test_russian_headings_and_lines_of_several_people_give_the_people(content, names):
    assert texts(content) == names


@pytest.mark.parametrize(
    ("content", "unread"),
    [
        ("No,Name,Born,Spouse\n1,Marie Curie,1867,Pierre Curie\n2,Mark Twain,1835,", "the column “Spouse”"),
        ("Marie Curie;physicist\nMark Twain;writer", "on 2 lines, from line 1 on (“physicist”)"),
        (workbook(About=[["Our party"]], List=[["ФИО"], *([name] for name in TWO)]), "the sheet “About”"),
        (workbook(List=[[1, name] for name in TWO], Scores=[["Ann", 3]]), "the sheet “Scores”"),
    ],
    ids=range(4),
)
def test_a_column_or_sheet_that_is_passed_over_is_reported(tmp_path, content, unread):
    (tmp_path / "names").write_bytes(content.encode() if isinstance(content, str) else content)
    told = []
    assert [ref.text for ref in read_names(tmp_path / "names", None, told.append)] == TWO
    (remark,) = told
    assert unread in remark


def test_lines_that_are_not_used_are_named():
    told = []
    refs = refs_in(f"Our party\nName\n{'x' * 201}\nMark Twain", told.append)
    assert [(ref.line, ref.text) for ref in refs] == [(4, "Mark Twain")]
    assert "Line 1 is above the header" in told[0]
    assert "line 3 has 201 characters" in told[1]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"# nobody\n", "holds no names"),
        (b"PK\x03\x04\x00\x00", "is not text"),
        (b"a\n" * 5_000_001, "limit of 10 MB"),
        (b"a" * 10_001, "limit of 10,000 characters"),
        ("".join(f"Ann{n}\n" for n in range(MOST_NAMES + 1)).encode(), "more than 20,000 names"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(tmp_path, content, cause):
    (tmp_path / "names.txt").write_bytes(content)
    with pytest.raises(InvalidInputError, match=cause):
        read_names(tmp_path / "names.txt", None, print)


WORDS = st.sampled_from(["Ann", "Zoë", "O'Neil", "Day-Lewis", "J.", "Лев", "VIII", "Ñúñez", "McKay"])
NAMES = st.lists(
    st.builds("{} {}{}".format, WORDS, WORDS, st.sampled_from(["", ", Jr.", " (singer)"])), min_size=1, unique=True
)


@given(
    NAMES, st.sampled_from(["{1}", "- {1}", "{0}. {1}", "({0}) {1}", '"{1}"', "{1} # why\n", "{1}\t{0}", "{1}\n{1}"])
)
def test_no_layout_of_a_list_changes_its_names(names, layout):
    assert texts("\n".join(layout.format(*pair) for pair in enumerate(names, 1))) == names


@given(NAMES, st.sampled_from(",;\t"), st.booleans(), st.permutations([0, 1, 2]), st.text(' ,;"\nab', max_size=8))
def test_no_way_to_save_a_sheet_changes_its_names(names, delimiter, quote_all, order, note):
    rows = [("Name", "Born", "Notes"), *((name, 1900, note) for name in names)]
    sheet = io.StringIO()
    writer = csv.writer(sheet, delimiter=delimiter, quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL)
    writer.writerows([row[place] for place in order] for row in rows)
    assert texts(sheet.getvalue()) == names


@given(st.lists(st.sampled_from([*'\n\n",;\t|#:()[]-_ .1', "Name", "Q5", "en.wikipedia.org/wiki/", "%00"]) | st.text()))
def test_any_text_gives_distinct_names_within_the_limit(pieces):
    refs = refs_in("".join(pieces))
    assert len({ref.key for ref in refs}) == len(refs)
    assert all(0 < len(ref.text) <= 200 and all(titles_for(ref.text)) for ref in refs)
