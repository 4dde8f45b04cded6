"""What the opening sentence of an English Wikipedia article says about its person."""

from verifier.sources.wikipedia.leads.lead import Lead, read_lead

__all__ = ["Lead", "read_lead"]
