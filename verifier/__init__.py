"""The referee's rules and sources."""
