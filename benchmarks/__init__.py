"""Speed and memory, each measured against a baseline within one run. `make bench` runs them all."""

Result = tuple[str, float, str, bool]
"""What was measured, the figure, its bar in words, and whether the bar was met."""
