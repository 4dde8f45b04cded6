"""The preference "I want to speak with a man" or "with a woman"."""

from datetime import date

from verifier.picture_perfect.findings import Finding, PreferenceVerdict, any_of, conclude, shared_verdict
from verifier.picture_perfect.scene import Direction, Guest, Scene, Sex, Space
from verifier.text import listed

_STEPS: dict[Direction, Space] = {"front": (-1, 0), "back": (1, 0), "left": (0, -1), "right": (0, 1)}


def judge_speak_with(scene: Scene, guest_id: str, sex: Sex, today: date) -> PreferenceVerdict:
    guest = scene.guest(guest_id)
    directions = [guest.facing] if guest.facing and guest.kind != "plant" else list(_STEPS)
    partners = [other for other in scene.others(guest) if _fits(other, sex).verdict != "no"]
    if guest.at is None:
        finding = _from_anywhere(scene, guest, directions, partners, sex)
        return conclude(finding, [finding], today)

    views = {way: _view(scene, _moved(guest.at, way), partners, sex) for way in directions}
    faces = "faces" if guest.facing or guest.kind == "plant" else "would face"
    grounds = [Finding(view.verdict, f"to the {way}, {guest.id} {faces} {view.why}") for way, view in views.items()]
    return conclude(_decisive(guest, grounds, sex), grounds, today)


def _decisive(guest: Guest, grounds: list[Finding], sex: Sex) -> Finding:
    if len(grounds) == 1:
        return grounds[0]
    if guest.kind == "plant":
        best = any_of(grounds)
        nobody = Finding("no", f"{guest.id} faces all four ways, but no neighbour is a {sex}")
        return nobody if best.verdict == "no" else best
    verdict = shared_verdict(grounds)
    reasons = {
        "yes": f"{guest.id} has a {sex} on all four sides",
        "no": f"whichever way {guest.id} faces, no {sex} stands there",
        "unsure": f"the direction that {guest.id} faces was not given",
    }
    return Finding(verdict, reasons[verdict])


def _view(scene: Scene, space: Space, partners: list[Guest], sex: Sex) -> Finding:
    if not scene.has_space(space):
        return Finding("no", "the edge of the floor")
    if neighbour := scene.occupant(space):
        return _fits(neighbour, sex)
    if unplaced := [partner.id for partner in partners if partner.at is None]:
        return Finding("unsure", f"a space that may hold {listed(unplaced, 'or')}, whose place was not given")
    return Finding("no", "an empty space")


def _fits(other: Guest, sex: Sex) -> Finding:
    if other.kind in ("dog", "plant"):
        return Finding("no", f"{other.id}, and a {other.kind} is neither a man nor a woman")
    if other.sex is None:
        return Finding("unsure", f"{other.id}, whose sex was not given")
    if other.sex == "both":
        return Finding("yes", f"{other.id}, who are a man and a woman")
    if other.sex == sex:
        return Finding("yes", f"{other.id}, a {sex}")
    return Finding("no", f"{other.id}, who is not a {sex}")


def _from_anywhere(scene: Scene, guest: Guest, directions: list[Direction], partners: list[Guest], sex: Sex) -> Finding:
    """For a guest whose place was not given: could any free space meet the preference?"""
    stands = [_moved(partner.at, way, -1) for partner in partners if partner.at for way in directions]
    if any(partner.at is None for partner in partners) or any(
        scene.has_space(space) and not scene.occupant(space) for space in stands
    ):
        return Finding("unsure", f"the place where {guest.id} stands was not given")
    return Finding("no", f"there is no free space from which {guest.id} would face a {sex}")


def _moved(space: Space, direction: Direction, steps: int = 1) -> Space:
    rows, columns = _STEPS[direction]
    return space[0] + rows * steps, space[1] + columns * steps
