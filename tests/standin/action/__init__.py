"""The Action API (`api.php`) of Wikidata and Wikipedia."""
