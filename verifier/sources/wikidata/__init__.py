"""Wikidata: its entities, its query service, and the records made from them."""
