"""Small grids make neighbours, ties and near ties common."""

from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st

from verifier.picture_perfect import Scene, judge_picture_with, judge_speak_with

TODAY = date(2026, 1, 2)
SIDE = 3
CLOCKWISE = ["front", "left", "back", "right"]
KINDS = st.sampled_from(["person", "person", "duo", "dog", "plant"])
SPACES = [(row, column) for row in range(SIDE) for column in range(SIDE)]
POINTS = st.fixed_dictionaries({"x": st.integers(0, 7), "y": st.integers(0, 7)})
many = settings(max_examples=300)


@st.composite
def floors(draw):
    spaces = draw(st.permutations([*SPACES, None, None]))[: draw(st.integers(2, 8))]
    return [
        {
            "id": str(number),
            "at": at,
            "kind": draw(KINDS),
            "sex": draw(st.sampled_from(["man", "woman", None])),
            "facing": draw(st.sampled_from([*CLOCKWISE, None])),
        }
        for number, at in enumerate(spaces)
    ]


@st.composite
def photos(draw):
    guests = []
    for number, kind in enumerate(draw(st.lists(KINDS, min_size=3, max_size=5))):
        count = draw(st.integers(1, 3)) if kind == "plant" else 1 + (kind == "duo")
        marks = [draw(POINTS) | {"visible": draw(st.sampled_from([True] * 8 + [False, None]))} for _ in range(count)]
        guests.append({"id": str(number), "kind": kind, "photo": marks})
    return guests


def speak(guests):
    return judge_speak_with(Scene(guests=guests, floor=(SIDE, SIDE)), "0", "man", TODAY)


def picture(guests):
    return judge_picture_with(Scene(guests=guests), "0", "1", TODAY)


def rearranged(guests, move, turns):
    return [
        guest | {"at": guest["at"] and move(*guest["at"]), "facing": turns.get(guest["facing"])} for guest in guests
    ]


def with_marks(guests, change):
    return [guest | {"photo": [change(mark) for mark in guest["photo"]]} for guest in guests]


@many
@given(floors())
def test_turning_the_floor_never_changes_a_verdict(guests):
    turns = dict(zip(CLOCKWISE, CLOCKWISE[1:] + CLOCKWISE[:1], strict=True))
    assert (
        speak(rearranged(guests, lambda row, column: (SIDE - 1 - column, row), turns)).verdict == speak(guests).verdict
    )


@many
@given(floors())
def test_mirroring_the_floor_never_changes_a_verdict(guests):
    turns = {"front": "front", "back": "back", "left": "right", "right": "left"}
    assert (
        speak(rearranged(guests, lambda row, column: (row, SIDE - 1 - column), turns)).verdict == speak(guests).verdict
    )


@many
@given(photos(), st.floats(1e-3, 1e6), st.floats(-1e6, 1e6), st.floats(-1e6, 1e6))
def test_moving_and_scaling_the_photo_never_change_a_verdict(guests, scale, right, down):
    moved = with_marks(guests, lambda mark: mark | {"x": mark["x"] * scale + right, "y": mark["y"] * scale + down})
    assert picture(moved).verdict == picture(guests).verdict


@given(floors(), photos(), st.data())
def test_reordering_the_guests_never_changes_a_reply(floor, photo, data):
    assert speak(data.draw(st.permutations(floor))) == speak(floor)
    assert picture(data.draw(st.permutations(photo))) == picture(photo)


@many
@given(floors(), st.data())
def test_forgetting_part_of_the_floor_can_only_make_a_verdict_unsure(guests, data):
    vague = [
        guest | dict.fromkeys(data.draw(st.sets(st.sampled_from(["at", "sex", "facing"]), max_size=1)))
        for guest in guests
    ]
    assert speak(vague).verdict in (speak(guests).verdict, "unsure")


@many
@given(photos(), st.data())
def test_forgetting_part_of_the_photo_can_only_make_a_verdict_unsure(guests, data):
    gaps = st.sampled_from([{}] * 6 + [{"visible": None}, {"x": None, "y": None}])
    assert picture(with_marks(guests, lambda mark: mark | data.draw(gaps))).verdict in (
        picture(guests).verdict,
        "unsure",
    )
