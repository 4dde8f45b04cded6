import pytest

from verifier.errors import InvalidInputError
from verifier.user_files import read_text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *(("Gabriel García Márquez\nPelé\n", encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        ("Лев Толстой\nАнтон Чехов\nФёдор Достоевский\n", "cp1251"),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, text, encoding, line_end):
    path = tmp_path / "names.txt"
    path.write_bytes(text.replace("\n", line_end).encode(encoding))
    assert read_text(path, "names file", 1) == text


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "cannot be read"), (b"a" * 1_000_001, "limit of 1 MB"), (b"PK\3\4\0\0\0x", "not text")],
)
def test_an_unusable_file_is_refused_with_its_cause(tmp_path, content, cause):
    path = tmp_path / "deck.csv"
    if content:
        path.write_bytes(content)
    with pytest.raises(InvalidInputError, match=cause):
        read_text(path, "deck file", 1)
