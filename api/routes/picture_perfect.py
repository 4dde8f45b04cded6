"""Picture Perfect's Movie Star expansion: its two preferences, its set-up, its action cards and its page."""

import secrets
from datetime import date
from typing import Annotated, Any, Literal

from apiflask import APIBlueprint
from flask import Response, current_app
from pydantic import BaseModel, ConfigDict, Field

from api.bodies import Body, reply
from api.games.requests import Query
from api.language import reply_language
from verifier import picture_perfect as rules
from verifier.picture_perfect.scene import Direction, EnvelopeSex, Kind, Sex
from verifier.text import MAX_TEXT_LENGTH

routes = APIBlueprint("picture_perfect", __name__, tag="Picture Perfect", url_prefix="/picture-perfect")

MAX_GUESTS = 50
MAX_SPACES = 10**6
MAX_PIXELS = 10**12

GuestName = Annotated[str, Field(min_length=1, max_length=MAX_TEXT_LENGTH, pattern=r"^[^\x00]*$")]
Pixels = Annotated[float, Field(ge=-MAX_PIXELS, le=MAX_PIXELS)]
RowAndColumn = Annotated[list[Annotated[int, Field(ge=0, le=MAX_SPACES)]], Field(min_length=2, max_length=2)]


class _Request(Body):
    language: str | None = None
    """`en` or `ru`. Without it, or with one that we lack, the reply is in English."""


class PhotoPoint(Body):
    """A face, or a part of the plant, in pixels. A covered one needs no `x` and `y`."""

    # These may be left out but not null, which is what JavaScript sends for NaN. The defaults are never read.
    x: Pixels = Field(default_factory=float)
    y: Pixels = Field(default_factory=float)
    visible: bool | None = None
    """Whether it is wholly visible. Left out, that is unknown."""


class SceneGuest(Body):
    id: GuestName
    """Also names the guest in the reply."""
    kind: Kind = "person"
    sex: EnvelopeSex | None = None
    """As on the envelope. Only the duo can be `both`; the dog and the plant are always neither."""
    facing: Direction | None = None
    """`front` is one row less and `left` one column less. The plant always faces all four ways."""
    at: RowAndColumn | None = None
    """Row and column as the photographer sees them, from 0 at the front left."""
    photo: list[PhotoPoint] | None = None
    """One point, two for the duo, any number for the plant."""


class SpeakWith(Body):
    kind: Literal["speak_with"]
    sex: Sex


class PictureWith(Body):
    kind: Literal["picture_with"]
    star: GuestName
    """The id of one of the guests."""


_A_CHAT: dict[str, Any] = {
    "guest": "Ann",
    "preference": {"kind": "speak_with", "sex": "man"},
    "guests": [
        {"id": "Ann", "sex": "woman", "facing": "right", "at": [0, 0]},
        {"id": "Bob", "sex": "man", "facing": "left", "at": [0, 1]},
    ],
}


class PreferenceRequest(_Request):
    model_config = ConfigDict(json_schema_extra={"examples": [_A_CHAT]})

    guest: GuestName
    """The id of the guest who has the preference."""
    preference: Annotated[SpeakWith | PictureWith, Field(discriminator="kind")]
    guests: Annotated[list[SceneGuest], Field(min_length=1, max_length=MAX_GUESTS)]
    floor: RowAndColumn | None = None
    """How many rows and columns the floor has, which tells its back and right edges from empty spaces."""


class SetUpRequest(_Request):
    model_config = ConfigDict(json_schema_extra={"examples": [{"players": 4}]})

    players: Annotated[int, Field(ge=2, le=6)]
    # The rules check each name, and say what is wrong in the table's language.
    guests: list[str] | None = None
    """The 14 base guests, or all 17 if `mixed`. Left out, the envelopes are drawn by number."""
    mixed: bool = False
    """The base game and the expansion are already mixed."""
    pictured: Annotated[int, Field(ge=0)] | None = None
    """In a first game, how many preference cards pictured the three guests taken out: 3 to 6."""
    seed: int | None = None
    """The same seed and guests give the same draw."""


class ActionCards(BaseModel):
    cards: tuple[rules.ActionCard, ...]


@routes.post("/check")
@routes.input(PreferenceRequest, arg_name="body")
@routes.output(rules.PreferenceVerdict)
@routes.doc(operation_id="check_preference")
def check_preference(body: PreferenceRequest) -> Response:
    """Check whether a guest's preference is met.

    Give where the guests stand for `speak_with`, or their faces in the photo for `picture_with`. What is left out makes
    the verdict `unsure` only if it could change it.
    """
    scene = rules.Scene.model_validate(body.model_dump(include={"guests", "floor"}, exclude_unset=True))
    if isinstance(body.preference, SpeakWith):
        return reply(rules.judge_speak_with(scene, body.guest, body.preference.sex, date.today(), reply_language()))
    return reply(rules.judge_picture_with(scene, body.guest, body.preference.star, date.today(), reply_language()))


@routes.post("/setup")
@routes.input(SetUpRequest, arg_name="body")
@routes.output(rules.SetUpPlan)
@routes.doc(operation_id="plan_set_up")
def plan_set_up(body: SetUpRequest) -> Response:
    """Plan the set-up.

    It draws the three guests to take out, and lists the steps. In a first game, ask again with `pictured` and the
    reply's `seed`.
    """
    seed = secrets.randbits(31) if body.seed is None else body.seed
    return reply(
        rules.plan_set_up(
            body.players, body.guests, mixed=body.mixed, pictured=body.pictured, seed=seed, language=reply_language()
        )
    )


@routes.get("/cards")
@routes.input(Query, location="query", arg_name="_query")
@routes.output(ActionCards)
@routes.doc(operation_id="list_action_cards")
def list_action_cards(_query: Query) -> Response:
    """Explain the three action cards.

    The words are model-written. The cards themselves are played with the real envelopes.
    """
    return reply(ActionCards(cards=rules.action_cards(reply_language())))


@routes.get("/", strict_slashes=False)
@routes.doc(hide=True)
def page() -> Response:
    return current_app.send_static_file("picture-perfect/index.html")
