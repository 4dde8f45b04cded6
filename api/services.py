"""The parts that routes work with."""

from dataclasses import dataclass

from flask import current_app

from api.settings import Settings
from verifier.referee import Referee


@dataclass(frozen=True)
class Services:
    settings: Settings
    referee: Referee


def services() -> Services:
    found: Services = current_app.extensions["referee"]
    return found
