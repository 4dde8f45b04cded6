"""The preference "I want to speak with a man" or "with a woman"."""

from datetime import date

from verifier.language import ENGLISH, Message, message, one_of
from verifier.picture_perfect.findings import Finding, PreferenceVerdict, any_of, conclude, shared_verdict
from verifier.picture_perfect.scene import Direction, Guest, Scene, Sex, Space

_STEPS: dict[Direction, Space] = {"front": (-1, 0), "back": (1, 0), "left": (0, -1), "right": (0, 1)}
_WAYS = {"front": "picture.front", "back": "picture.back", "left": "picture.left", "right": "picture.right"}
_SEXES = {"man": ("picture.man", "male"), "woman": ("picture.woman", "female")}
_WHICHEVER_WAY = {"yes": "picture.on_all_sides", "no": "picture.on_no_side", "unsure": "picture.no_direction"}


def judge_speak_with(scene: Scene, guest_id: str, sex: Sex, today: date, language: str = ENGLISH) -> PreferenceVerdict:
    guest = scene.guest(guest_id)
    directions = [guest.facing] if guest.facing and guest.kind != "plant" else list(_STEPS)
    partners = [other for other in scene.others(guest) if _fits(other, sex).verdict != "no"]
    if guest.at is None:
        finding = _from_anywhere(scene, guest, directions, partners, sex)
        return conclude(finding, [finding], today, language)

    views = {way: _view(scene, _moved(guest.at, way), partners, sex) for way in directions}
    faces = "picture.faces" if guest.facing or guest.kind == "plant" else "picture.would_face"
    grounds = [
        Finding(view.verdict, message(faces, way=message(_WAYS[way]), guest=guest.id, view=view.why))
        for way, view in views.items()
    ]
    return conclude(_decisive(guest, grounds, sex), grounds, today, language)


def _decisive(guest: Guest, grounds: list[Finding], sex: Sex) -> Finding:
    if len(grounds) == 1:
        return grounds[0]
    if guest.kind == "plant":
        best = any_of(grounds)
        nobody = Finding("no", _about("picture.no_neighbour", guest, sex))
        return nobody if best.verdict == "no" else best
    verdict = shared_verdict(grounds)
    return Finding(verdict, _about(_WHICHEVER_WAY[verdict], guest, sex))


def _view(scene: Scene, space: Space, partners: list[Guest], sex: Sex) -> Finding:
    if not scene.has_space(space):
        return Finding("no", message("picture.edge"))
    if neighbour := scene.occupant(space):
        return _fits(neighbour, sex)
    if unplaced := [partner.id for partner in partners if partner.at is None]:
        return Finding("unsure", message("picture.may_hold", guests=one_of(unplaced)))
    return Finding("no", message("picture.empty"))


def _fits(other: Guest, sex: Sex) -> Finding:
    if other.kind in ("dog", "plant"):
        return Finding("no", message("picture.a_dog" if other.kind == "dog" else "picture.a_plant", guest=other.id))
    if other.sex is None:
        return Finding("unsure", message("picture.no_sex", guest=other.id))
    if other.sex == "both":
        return Finding("yes", message("picture.both_sexes", guest=other.id))
    if other.sex == sex:
        return Finding("yes", _about("picture.right_sex", other, sex))
    return Finding("no", _about("picture.other_sex", other, sex))


def _from_anywhere(scene: Scene, guest: Guest, directions: list[Direction], partners: list[Guest], sex: Sex) -> Finding:
    """For a guest whose place was not given: could any free space meet the preference?"""
    stands = [_moved(partner.at, way, -1) for partner in partners if partner.at for way in directions]
    if any(partner.at is None for partner in partners) or any(
        scene.has_space(space) and not scene.occupant(space) for space in stands
    ):
        return Finding("unsure", message("picture.no_place", guest=guest.id))
    return Finding("no", _about("picture.no_free_space", guest, sex))


def _about(code: str, guest: Guest, wanted: Sex) -> Message:
    sex, gender = _SEXES[wanted]
    return message(code, guest=guest.id, sex=message(sex), gender=gender)


def _moved(space: Space, direction: Direction, steps: int = 1) -> Space:
    rows, columns = _STEPS[direction]
    return space[0] + rows * steps, space[1] + columns * steps
