"""Turns a data folder into an RDF store and a SQLite file, once per version of the data."""
