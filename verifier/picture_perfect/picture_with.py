"""The preference "I want a picture of me with this star"."""

from datetime import date

from verifier.errors import InvalidInputError
from verifier.picture_perfect.faces import TAP_MARGIN, Comparison, Face, Span, faces_of, line, span
from verifier.picture_perfect.findings import Finding, PreferenceVerdict, all_of, conclude, shared_verdict
from verifier.picture_perfect.scene import Guest, Scene
from verifier.text import listed
from verifier.verdicts import Verdict

_CONTESTS: dict[Comparison, tuple[Verdict, str]] = {
    "shorter": ("yes", "{guest} is nearer to {star} than {rival} is"),
    "longer": ("no", "{rival} is nearer to {star} than {guest} is"),
    "equal": ("no", "{guest} and {rival} are equally far from {star}, and a tie fails"),
    "too_close": ("unsure", f"{{guest}} and {{rival}} differ by under {TAP_MARGIN:.0%} in their distance to {{star}}"),
    "unknown": ("unsure", "too little was given to say whether {guest} or {rival} is nearer to {star}"),
}


def judge_picture_with(scene: Scene, guest_id: str, star_id: str, today: date) -> PreferenceVerdict:
    guest, star = scene.guest(guest_id), scene.guest(star_id, "star")
    if guest is star:
        raise InvalidInputError(f'"{guest.id}" is both the guest and the star; this check needs two different guests.')
    own, targets = faces_of(guest), faces_of(star)
    showing = [face.shows for face in own + targets]
    if (visible := all_of(showing)).verdict == "no":
        return conclude(visible, showing, today)

    rivals = [face for rival in scene.others(guest, star) for face in faces_of(rival)]
    competing = [face for face in rivals if face.marks]
    contests = [_contests(own, competing, target) for target in targets]
    nearest = _nearest(guest, star, contests)
    # Of two doubts, the one about being visible is the more basic.
    decisive = all_of([nearest, visible] if visible.verdict == "yes" else [visible, nearest])

    covered = [Finding("yes", f"{face.shows.why}, so it does not compete") for face in rivals if not face.marks]
    grounds = [*showing, *(contest for found in contests for contest in found), *covered]
    lines = [drawn for face in own + competing for target in targets if (drawn := line(face, target))]
    return conclude(decisive, grounds, today, sorted(lines, key=lambda drawn: drawn.pixels))


def _nearest(guest: Guest, star: Guest, contests: list[list[Finding]]) -> Finding:
    """`contests` holds a list for each face of the star."""
    results = [all_of(found) for found in contests]
    verdict = shared_verdict(results)
    if {result.verdict for result in results} == {"yes", "no"}:
        return Finding(verdict, f"{guest.id} is nearest to only one of the two faces of {star.id}")
    return Finding(verdict, listed([result.why for result in results if result.verdict == verdict]))


def _contests(own: list[Face], rivals: list[Face], target: Face) -> list[Finding]:
    """Each of the guest's faces against each rival, the hardest contest first."""
    mine, theirs = (
        sorted(((face, span(face, target)) for face in faces), key=lambda pair: pair[1].least)
        for faces in (own, rivals)
    )
    if not rivals:
        return [
            Finding("yes", f"only {face.owner.id} shows with {target.name} ({face.name}: {distance})")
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
    verdict, wording = _CONTESTS[comparison]
    if verdict == "no" and rival.shows.verdict == "unsure":
        verdict, wording = "unsure", "whether {rival} is visible, and so competes with {guest}, was not given"
    elif comparison == "longer" and rival.owner.kind == "plant":
        verdict, wording = "unsure", "only a leaf of {rival} is nearer to {star} than {guest} is"
    elif comparison == "longer" and rival.owner.kind == "duo" and sum(one.owner is rival.owner for one in ahead) < 2:
        verdict, wording = "unsure", "only one half of the duo, {rival}, is clearly nearer to {star} than {guest} is"
    said = wording.format(guest=face.name, rival=rival.name, star=target.name)
    return Finding(verdict, f"{said} ({face.owner.id}: {distance}; {rival.owner.id}: {far})")
