from datetime import date

import pytest

from verifier.picture_perfect import Scene, judge_speak_with

TODAY = date(2026, 1, 2)
AROUND = {"front": (1, 2), "back": (3, 2), "left": (2, 1), "right": (2, 3)}


def judge(*others, wants="man", floor=None, **speaker):
    guests = [{"id": "a", "sex": "woman", "facing": "right", "at": (2, 2)} | speaker]
    guests += [{"id": f"g{number}"} | other for number, other in enumerate(others)]
    return judge_speak_with(Scene(guests=guests, floor=floor), "a", wants, TODAY)


def man(at=AROUND["right"], **more):
    return {"sex": "man", "at": at} | more


@pytest.mark.parametrize("facing", AROUND)
@pytest.mark.parametrize("side", AROUND)
def test_a_guest_speaks_only_in_the_direction_of_the_dot(facing, side):
    assert judge(man(AROUND[side]), facing=facing).verdict == ("yes" if facing == side else "no")


def test_the_neighbour_must_have_the_wanted_sex():
    assert judge(man(), wants="woman").verdict == "no"
    assert judge(man(sex="woman"), wants="woman").verdict == "yes"


@pytest.mark.parametrize("facing", [*AROUND, None])
def test_the_other_need_not_look_back(facing):
    assert judge(man(facing=facing)).verdict == "yes"


def test_being_looked_at_is_not_enough():
    assert judge(man(facing="left"), facing="front").verdict == "no"


@pytest.mark.parametrize("at", [(1, 3), (3, 3), (2, 4)])
def test_a_diagonal_or_an_empty_space_is_never_enough(at):
    assert judge(man(at)).message == "Not met: to the right, a faces an empty space."


def test_the_edge_of_the_floor_is_never_enough():
    assert "edge" in judge(man((3, 2)), at=(0, 2), facing="front").message
    assert judge(man(None), at=(0, 2), facing="front").verdict == "no"
    assert judge(man(None), floor=(3, 3)).verdict == "no"
    assert judge(man(None), floor=(3, 4)).verdict == "unsure"


@pytest.mark.parametrize("kind", ["dog", "plant"])
@pytest.mark.parametrize("sex", [None, "man", "neither"])
def test_the_dog_and_the_plant_are_neither_man_nor_woman(kind, sex):
    assert judge(man(kind=kind, sex=sex)).verdict == "no"


@pytest.mark.parametrize("side", AROUND)
@pytest.mark.parametrize("facing", [None, "front"])
def test_the_plant_faces_all_four_ways_and_one_neighbour_is_enough(side, facing):
    women = [man(at, sex="woman") for way, at in AROUND.items() if way != side]
    assert judge(man(AROUND[side]), *women, kind="plant", facing=facing).verdict == "yes"
    assert judge(man((1, 1)), *women, kind="plant", facing=facing).verdict == "no"


@pytest.mark.parametrize("kind", ["dog", "duo"])
def test_the_dog_and_the_duo_face_one_way(kind):
    assert judge(man(), kind=kind).verdict == "yes"
    assert judge(man(), kind=kind, facing="left").verdict == "no"


@pytest.mark.parametrize(
    ("sex", "verdicts"),
    [("both", ["yes", "yes"]), ("man", ["yes", "no"]), ("woman", ["no", "yes"]), (None, ["unsure", "unsure"])],
)
def test_the_duo_is_what_its_envelope_says(sex, verdicts):
    assert [judge(man(kind="duo", sex=sex), wants=wants).verdict for wants in ("man", "woman")] == verdicts


def test_a_missing_sex_matters_only_for_the_faced_guest():
    assert judge(man(sex=None)).verdict == "unsure"
    assert judge(man(), man(AROUND["left"], sex=None), sex=None).verdict == "yes"


def test_a_missing_direction_matters_only_if_the_sides_differ():
    assert judge(man(), facing=None).verdict == "unsure"
    assert judge(man(sex="woman"), facing=None).verdict == "no"
    assert judge(*map(man, AROUND.values()), facing=None).verdict == "yes"


def test_a_missing_place_matters_only_if_that_guest_could_be_the_one():
    assert judge(man(None)).verdict == "unsure"
    assert judge(man(None, sex="woman")).verdict == "no"
    assert judge(man(None), man(sex="woman")).verdict == "no"
    assert judge(man(None), man()).verdict == "yes"


def test_the_speakers_missing_place_matters_only_if_some_space_would_do():
    assert judge(man(), at=None).verdict == "unsure"
    assert judge(man(None), at=None).verdict == "unsure"
    assert judge(man((2, 0)), at=None).verdict == "no"
    assert judge(man(), man((2, 2), sex="woman"), at=None).verdict == "no"


def test_the_reply_names_the_neighbour_as_evidence_from_the_table():
    (evidence,) = judge(man(id="Bob")).evidence
    assert evidence.model_dump() == {
        "source": "table",
        "text": "to the right, a faces Bob, a man",
        "url": None,
        "as_of": TODAY,
        "stance": "for",
    }
