import pytest

from tests.workbooks import workbook
from verifier.errors import InvalidInputError
from verifier.user_files import open_user_file
from verifier.user_files.decoding import words_in

WESTERN = "Gabriel García Márquez\nPelé\n"
CENTRAL = "Antonín Dvořák\nLech Wałęsa\n"
RUSSIAN = "Лев Толстой\nАнтон Чехов\nФёдор Достоевский\n"


@pytest.fixture
def told():
    return []


@pytest.fixture
def read(tmp_path, told):
    def read(content, encoding=None):
        if content is not None:
            (tmp_path / "file").write_bytes(content)
        return open_user_file(tmp_path / "file", "names file", 1, encoding, told.append)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("text", [WESTERN, RUSSIAN, "Mark Twain\n"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_unicode_is_read_without_a_remark(read, told, text, encoding, line_end):
    file = read(text.replace("\n", line_end).encode(encoding))
    assert (file.sheets[0].text, file.guess, told) == (text, None, [])


@pytest.mark.parametrize(
    ("text", "encoding", "sample"),
    [
        (WESTERN, "windows-1252", "García"),
        ("Björk\nSøren Kierkegaard\nConan O’Brien\n", "windows-1252", "Björk"),
        (CENTRAL, "windows-1250", "Antonín"),
        (RUSSIAN, "windows-1251", "Лев"),
        (RUSSIAN, "koi8-r", "Лев"),
        (RUSSIAN, "ibm866", "Лев"),
    ],
)
def test_a_code_page_is_guessed_and_the_guess_is_told(read, told, text, encoding, sample):
    assert read(text.encode(encoding)).sheets[0].text == text
    (remark,) = told
    assert all(part in remark.lower() for part in (encoding, sample.lower(), "--encoding"))


@pytest.mark.parametrize("text", ["Niccolò Machiavelli", "Zoë Saldaña", "André", "Thomas à Kempis"])
def test_an_accent_among_latin_letters_is_never_taken_for_another_script(read, text):
    assert read(text.encode("cp1252")).sheets[0].text == text


@pytest.mark.parametrize(
    ("name", "others", "encoding"),
    [
        ("Molière", "Víctor Valdés\nAbdülmecid", "cp1252"),
        ("Iñárritu", "Estée Lauder\nWolfgang Schüssel", "cp1252"),
        ("Karel Čapek", "Mark Twain\nTom Hanks\nIsaac Newton", "cp1250"),
    ],
)
def test_a_known_name_settles_the_code_page(tmp_path, name, others, encoding):
    (tmp_path / "file").write_text(f"{name}\n{others}", encoding, newline="")
    file = open_user_file(tmp_path / "file", "names file", 1, None, print, lambda: words_in(name))
    assert file.sheets[0].text == f"{name}\n{others}"


def test_a_named_encoding_is_no_guess(read, told):
    file = read("Ж\n".encode("mac-cyrillic"), "mac-cyrillic")
    assert (file.sheets[0].text, file.guess, told) == ("Ж\n", None, [])


def test_text_that_looks_like_another_format_is_text(read):
    assert read("BMW's founder, Карл".encode()).sheets[0].text == "BMW's founder, Карл"
    assert read("\x1b[32mPelé\x1b[0m".encode()).sheets[0].text == "Pelé"


def test_a_workbook_has_a_line_for_each_row_of_each_sheet_that_is_shown(read, told):
    raw = workbook(hidden=["Old"], Old=[["x"]], Empty=[], New={"A1": 'a "b"', "C3": "two\nlines", "B3": 7})
    (sheet,) = read(raw, "cp1251").sheets
    assert [sheet.row(number, "\t").cells for number, _ in sheet.filled()] == [['a "b"'], ["", "7", "two lines"]]
    assert (sheet.name, [number for number, _ in sheet.filled()]) == ("New", [1, 3])
    assert told == ["Passed over the hidden sheet “Old”."]


@pytest.mark.parametrize(
    ("content", "encoding", "cause"),
    [
        (lambda: None, None, "cannot be read"),
        (lambda: b"a" * 1_000_001, None, "limit of 1 MB"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0", None, "not text"),
        (lambda: RUSSIAN.encode("cp1251"), "utf-8", "not text in utf-8"),
        (lambda: b"a", "klingon", "not a known encoding"),
        (lambda: b"a", "zlib", "not a known encoding"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), None, "another format"),
        (lambda: workbook(A=[["x"]])[:-99], None, "damaged"),
        (lambda: workbook(A=[[f"{row}" + "x" * 30_000] for row in range(40)]), None, "1 MB once unpacked"),
        (lambda: workbook(A=[["x" * 30_000]] * 40), None, "1 MB once unpacked"),
        (lambda: workbook(A={f"XFD{row}": "x" for row in range(1, 70)}), None, "1 MB once unpacked"),
    ],
)
def test_an_unusable_file_is_refused_with_its_cause(read, content, encoding, cause):
    with pytest.raises(InvalidInputError, match=cause):
        read(content(), encoding)
