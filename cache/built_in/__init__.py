"""What the built-in pack has beside its shards: the notes, and the long tail."""
