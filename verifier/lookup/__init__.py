"""Finding people: in the packs and the cache first, then upstream."""
