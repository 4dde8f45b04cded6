"""From typed text to the person who is meant."""
