"""People, and what the sources say of them."""

from verifier.people.person import Person, article_url, bare_title, item_url, name_key, page_key
from verifier.people.profile import Profile

__all__ = ["Person", "Profile", "article_url", "bare_title", "item_url", "name_key", "page_key"]
