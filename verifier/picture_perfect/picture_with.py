"""The preference "I want a picture of me with this star"."""

from datetime import date

from verifier.errors import InvalidInputError
from verifier.language import ENGLISH, message
from verifier.language import all_of as listed
from verifier.picture_perfect.faces import TAP_MARGIN, Comparison, Face, Span, faces_of, line, span
from verifier.picture_perfect.findings import Finding, PreferenceVerdict, all_of, conclude, shared_verdict
from verifier.picture_perfect.scene import Guest, Scene
from verifier.verdicts import Verdict

_CONTESTS: dict[Comparison, tuple[Verdict, str]] = {
    "shorter": ("yes", "picture.nearer"),
    "longer": ("no", "picture.farther"),
    "equal": ("no", "picture.tie"),
    "too_close": ("unsure", "picture.too_close"),
    "unknown": ("unsure", "picture.too_little"),
}


def judge_picture_with(
    scene: Scene, guest_id: str, star_id: str, today: date, language: str = ENGLISH
) -> PreferenceVerdict:
    guest, star = scene.guest(guest_id), scene.guest(star_id, "star")
    if guest is star:
        raise InvalidInputError(message("picture.own_star", guest=guest.id))
    own, targets = faces_of(guest), faces_of(star)
    showing = [face.shows for face in own + targets]
    if (visible := all_of(showing)).verdict == "no":
        return conclude(visible, showing, today, language)

    rivals = [face for rival in scene.others(guest, star) for face in faces_of(rival)]
    competing = [face for face in rivals if face.marks]
    contests = [_contests(own, competing, target) for target in targets]
    nearest = _nearest(guest, star, contests)
    # Of two doubts, the one about being visible is the more basic.
    decisive = all_of([nearest, visible] if visible.verdict == "yes" else [visible, nearest])

    covered = [Finding("yes", message("picture.no_rival", why=face.shows.why)) for face in rivals if not face.marks]
    grounds = [*showing, *(contest for found in contests for contest in found), *covered]
    lines = [drawn for face in own + competing for target in targets if (drawn := line(face, target))]
    return conclude(decisive, grounds, today, language, sorted(lines, key=lambda drawn: drawn.pixels))


def _nearest(guest: Guest, star: Guest, contests: list[list[Finding]]) -> Finding:
    """`contests` holds a list for each face of the star."""
    results = [all_of(found) for found in contests]
    verdict = shared_verdict(results)
    if {result.verdict for result in results} == {"yes", "no"}:
        return Finding(verdict, message("picture.one_of_two", guest=guest.id, star=star.id))
    return Finding(verdict, listed([result.why for result in results if result.verdict == verdict]))


def _contests(own: list[Face], rivals: list[Face], target: Face) -> list[Finding]:
    """Each of the guest's faces against each rival, the hardest contest first."""
    mine, theirs = (
        sorted(((face, span(face, target)) for face in faces), key=lambda pair: pair[1].least)
        for faces in (own, rivals)
    )
    if not rivals:
        return [
            Finding(
                "yes",
                message("picture.alone", guest=face.owner.id, star=target.name, face=face.name, distance=distance.said),
            )
            for face, distance in reversed(mine)
        ]
    findings = []
    for face, distance in reversed(mine):
        ahead = [rival for rival, far in theirs if rival.shows.verdict == "yes" and distance.compare(far) == "longer"]
        findings += [_contest(face, distance, rival, far, target, ahead) for rival, far in theirs]
    return findings


def _contest(face: Face, distance: Span, rival: Face, far: Span, target: Face, ahead: list[Face]) -> Finding:
    """`ahead` are all the visible faces that are clearly nearer to the target than `face` is."""
    comparison = distance.compare(far)
    verdict, code = _CONTESTS[comparison]
    if verdict == "no" and rival.shows.verdict == "unsure":
        verdict, code = "unsure", "picture.maybe_a_rival"
    elif comparison == "longer" and rival.owner.kind == "plant":
        verdict, code = "unsure", "picture.only_a_leaf"
    elif comparison == "longer" and rival.owner.kind == "duo" and sum(one.owner is rival.owner for one in ahead) < 2:
        verdict, code = "unsure", "picture.only_a_half"
    said = message(code, guest=face.name, rival=rival.name, star=target.as_goal, margin=f"{TAP_MARGIN:.0%}")
    own, other = face.owner.id, rival.owner.id
    return Finding(
        verdict, message("picture.measured", said=said, guest=own, near=distance.said, rival=other, far=far.said)
    )
