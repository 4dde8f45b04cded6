"""Wikidata and Wikipedia: the only code that calls out, and the records made from their replies."""
