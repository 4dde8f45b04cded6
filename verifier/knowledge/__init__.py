"""What the referee knows of the world before it looks anybody up: countries, trades and Wikidata's properties."""
