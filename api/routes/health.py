"""The server's state. It calls no source, and waits for no index."""

from importlib.metadata import version
from typing import Literal

from apiflask import APIBlueprint
from flask import Response
from pydantic import BaseModel, Field

from api.bodies import reply
from api.services import services
from verifier.sources.gate import Sighting

routes = APIBlueprint("health", __name__, tag="Health")
_VERSION = version("celebrity-referee")


class RequestBudget(BaseModel):
    per_minute: int
    left: int


class PeopleKnown(BaseModel):
    packs: int = Field(description="Somebody who is in two packs counts twice.")
    cache: int


class Health(BaseModel):
    status: Literal["ok"] = "ok"
    version: str = _VERSION
    offline: bool
    contact: bool = Field(description="Whether one is set. Without it, Wikimedia allows few new names a minute.")
    budget: RequestBudget
    people: PeopleKnown
    sources: list[Sighting] = Field(description="What this process last saw of each. Empty when offline.")


@routes.get("/health")
@routes.output(Health)
@routes.doc(operation_id="health")
def health() -> Response:
    """Say that the server is up.

    The reply also says whom it knows and what it last saw of each source. It calls none of them.
    """
    settings, finder = services().settings, services().finder
    online = finder and finder.background
    return reply(
        Health(
            offline=settings.offline,
            contact=settings.contact is not None,
            budget=RequestBudget(per_minute=settings.budget, left=online.budget.left() if online else settings.budget),
            people=PeopleKnown(
                packs=sum(pack.size for pack in services().packs),
                cache=finder.people.store.count() if finder else 0,
            ),
            sources=[gate.last_seen for source in online.sources for gate in source.gates] if online else [],
        )
    )
