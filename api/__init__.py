"""The ways in: the HTTP API, the phone page and the command line."""
