"""Decks and lists of names, as people and spreadsheets really save them."""

from verifier.user_files.files import MEGABYTE, Tell, UserFile, open_user_file

__all__ = ["MEGABYTE", "Tell", "UserFile", "open_user_file"]
