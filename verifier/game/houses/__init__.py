"""A house is a group that plays together. It remembers what its table decided, from one game to the next."""
