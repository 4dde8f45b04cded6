"""Building a pack from names."""
