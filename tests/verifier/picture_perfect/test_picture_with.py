"""The star stands at the origin, and a bare number is a visible face at that distance."""

from datetime import date

import pytest

from verifier.picture_perfect import Scene, judge_picture_with


def face(x, y=0, visible=True):
    return {"x": x, "y": y, "visible": visible}


def covered(x):
    return face(x, visible=False)


def maybe(x):
    return face(x, visible=None)


def figure(kind):
    return lambda *marks: {"kind": kind, "photo": [mark if isinstance(mark, dict) else face(mark) for mark in marks]}


person, duo, dog, plant = map(figure, ("person", "duo", "dog", "plant"))
UNMARKED = {}
SOMEWHERE = {"visible": True}


def judge(guest, *rivals, star=None):
    guests = [{"id": "a"} | guest, {"id": "s"} | (person(0) if star is None else star)]
    guests += [{"id": f"r{number}"} | rival for number, rival in enumerate(rivals)]
    return judge_picture_with(Scene(guests=guests), "a", "s", date(2026, 1, 2))


def verdict(guest, *rivals, star=None):
    return judge(guest, *rivals, star=star).verdict


def test_the_guest_must_be_nearer_than_every_other():
    assert verdict(person(100)) == "yes"
    assert verdict(person(100), person(200), person(-150)) == "yes"
    assert verdict(person(100), person(200), person(-50)) == "no"


def test_distance_is_a_straight_line_in_the_photo_and_the_floor_plays_no_part():
    assert verdict(person(face(60, 80)) | {"at": (5, 5)}, person(110) | {"at": (0, 1)}) == "yes"
    assert verdict(person(face(60, 80)), person(90)) == "no"


def test_both_faces_must_be_wholly_visible():
    assert judge(person(covered(100))).message == "Not met: a's face is not wholly visible."
    assert judge(person(100), star=person(covered(0))).message == "Not met: s's face is not wholly visible."


@pytest.mark.parametrize("rival", [person(covered(50)), person({"visible": False}), plant(covered(50)), plant()])
def test_covered_faces_do_not_compete(rival):
    assert verdict(person(100), rival) == "yes"


@pytest.mark.parametrize("rival", [person(face(-60, 80)), dog(-100), duo(-100, 300), plant(-100, 300)])
def test_equal_distances_fail(rival):
    assert verdict(person(100), rival) == "no"


@pytest.mark.parametrize(("scale", "shift"), [(0.1, 0.7), (1 / 3, 1e9), (1e-200, 0), (1e9, -0.3)])
def test_rounding_neither_breaks_a_tie_nor_moves_the_three_percent(scale, shift):
    def at(x, y=0):
        return person(face(x * scale + shift, y * scale + shift))

    rivals = [at(-60, 80), at(103), at(102.99), at(100.01)]
    assert [verdict(at(100), rival, star=at(0)) for rival in rivals] == ["no", "yes", "unsure", "unsure"]


@pytest.mark.parametrize(
    ("guest", "rival", "expected"),
    [(100, 102.9, "unsure"), (102.9, 100, "unsure"), (100, 103, "yes"), (103, 100, "no"), (0, 1, "yes"), (0, 0, "no")],
)
def test_a_difference_under_three_percent_is_unsure(guest, rival, expected):
    assert verdict(person(guest), person(-rival)) == expected


@pytest.mark.parametrize("doubt", [person(101), plant(10), duo(10, 300), UNMARKED])
@pytest.mark.parametrize("winner", [person(-50), person(-100)])
def test_a_clear_loss_outweighs_any_doubt(doubt, winner):
    assert verdict(person(100), doubt) == "unsure"
    assert verdict(person(100), doubt, winner) == "no"


def test_the_dogs_face_competes():
    assert verdict(person(100), dog(50)) == "no"
    assert verdict(dog(50), person(100)) == "yes"


def test_any_visible_part_of_the_plant_counts_as_its_face():
    assert verdict(plant(300, 50, covered(10)), person(100)) == "yes"
    assert verdict(plant(300, covered(10)), person(100)) == "no"
    assert verdict(plant(covered(10))) == verdict(plant()) == "no"
    assert verdict(person(100), person(-60), star=plant(0, 90)) == "yes"
    assert verdict(person(100), person(-60), star=plant(0, covered(90))) == "no"


def test_a_nearer_leaf_is_unsure():
    assert verdict(person(100), plant(50, 300)) == verdict(person(100), plant(50, 60)) == "unsure"
    assert verdict(person(100), plant(150, 300)) == "yes"


def test_both_faces_of_the_duo_must_be_visible():
    assert verdict(duo(50, 60)) == "yes"
    assert verdict(duo(50, covered(60))) == "no"


def test_both_faces_of_the_duo_must_be_nearer_than_every_rival():
    assert verdict(duo(50, 60), person(100)) == "yes"
    assert verdict(duo(50, 150), person(100)) == verdict(duo(50, 100), person(-100)) == "no"
    assert verdict(duo(50, 99), person(100)) == "unsure"


@pytest.mark.parametrize(
    ("other_half", "expected"),
    [(60, "no"), (150, "unsure"), (99, "unsure"), (covered(60), "unsure"), (maybe(60), "unsure")],
)
def test_only_one_nearer_half_of_the_duo_is_unsure(other_half, expected):
    assert verdict(person(100), duo(50, other_half)) == expected


def test_both_faces_of_a_starring_duo_must_be_visible():
    assert verdict(person(100), star=duo(0, 20)) == "yes"
    assert verdict(person(100), star=duo(0, covered(20))) == "no"


@pytest.mark.parametrize(("rival", "expected"), [(-300, "yes"), (-90, "unsure"), (10, "no")])
def test_the_guest_must_be_nearest_to_each_face_of_a_starring_duo(rival, expected):
    assert verdict(person(100), person(rival), star=duo(0, 20)) == expected


@pytest.mark.parametrize("unknown", [UNMARKED, person(), person(SOMEWHERE), person(maybe(50)), {"kind": "plant"}])
def test_what_was_not_given_is_unsure_in_any_role(unknown):
    assert verdict(unknown, person(100)) == "unsure"
    assert verdict(person(100), unknown) == "unsure"
    assert verdict(person(100), person(300), star=unknown) == "unsure"


def test_what_was_not_given_does_not_matter_if_it_could_change_nothing():
    assert verdict(person(100), person(maybe(300))) == "yes"
    assert verdict(person(SOMEWHERE), person(covered(10)), star=person(SOMEWHERE)) == "yes"
    assert verdict(plant(50, maybe(10), {}), person(100)) == "yes"
    assert verdict(person(maybe(100)), person(50)) == "no"
    assert verdict(UNMARKED, star=person(covered(0))) == "no"


def test_a_duo_with_one_point_has_a_face_that_was_not_given():
    assert verdict(duo(50), person(100)) == verdict(person(100), duo(300)) == "unsure"
    assert verdict(duo(150), person(100)) == "no"


def test_the_reply_gives_the_distances_and_names_the_closest_rival():
    reply = judge(person(face(30, 40)), person(300), person(-80), person(covered(10)))
    assert reply.message == "Met: a's face is nearer to s's face than r1's face is (a: 50 px; r1: 80 px)."
    assert [(line.guest, line.pixels) for line in reply.distances] == [("a", 50), ("r1", 80), ("r0", 300)]
    assert (reply.distances[0].start, reply.distances[0].end) == ([30, 40], [0, 0])
    assert reply.evidence[-1].text == "r2's face is not wholly visible, so it does not compete"
