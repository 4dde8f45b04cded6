"""The code for all that is kept on disk. No data lives here."""
