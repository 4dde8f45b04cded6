"""Fetching many people in batches, for a pack."""
