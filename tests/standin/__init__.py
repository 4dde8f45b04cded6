"""A loopback Wikimedia for tests: the query service and the Action APIs of Wikidata and Wikipedia."""

from .faults import FAULTS, SERVICES
from .reply import Request
from .server import StandIn

__all__ = ["FAULTS", "SERVICES", "Request", "StandIn"]
