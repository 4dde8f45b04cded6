import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from werkzeug.exceptions import HTTPException

from api.bodies import parse_body

BODY = {"name": "Beyoncé"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_a_body_reads_the_same_however_windows_saved_it(encoding):
    assert parse_body((json.dumps(BODY, ensure_ascii=False) + "\r\n").encode(encoding)) == BODY


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Eugène Delacroix", "cp1252"), ("Rafael Núñez", "cp1252"), ("Ole Rømer", "cp1252"), ("Лев Толстой", "cp1251")],
)
def test_a_body_may_be_in_the_code_page_of_a_windows_console(name, encoding):
    assert parse_body(f'{{"name": "{name}"}}'.encode(encoding)) == {"name": name}


@pytest.mark.parametrize(
    ("raw", "status", "cause"),
    [
        (b'{"name": ', 400, "line 1, column 10"),
        (b"[1]", 422, "JSON object"),
        (b"[" * 2000, 400, "20 deep"),
        (b'{"a":' * 21 + b"1" + b"}" * 21, 400, "20 deep"),
        (b'{"seed": ' + b"9" * 5000 + b"}", 400, "too long"),
        (b"\x81\x01\x02\x8d", 400, "not text"),
    ],
)
def test_a_bad_body_is_refused_with_its_cause(raw, status, cause):
    with pytest.raises(HTTPException, match=cause) as refusal:
        parse_body(raw)
    assert refusal.value.code == status


def test_twenty_levels_and_brackets_inside_strings_are_fine():
    assert parse_body(b'{"a":' * 20 + b"1" + b"}" * 20)["a"]
    assert parse_body(json.dumps({"name": '\\"' + "[" * 50}).encode())["name"].count("[") == 50


@given(st.binary(max_size=60) | st.text('{}[]",:\\ a1', max_size=60).map(str.encode))
def test_any_bytes_give_an_object_or_a_refusal(raw):
    try:
        outcome = type(parse_body(raw))
    except HTTPException as refusal:
        outcome = refusal.code
    assert outcome in (dict, 400, 422)
