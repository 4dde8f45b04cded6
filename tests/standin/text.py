"""Folding of names and normalising of titles, shared by the indexes and the requests that use them."""

import hashlib
import re
import unicodedata
from urllib.parse import quote

_MARKS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_PLAIN = {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "\u0131": "i", "\u02bb": ""}
_SPECIAL = re.compile(f"[{''.join(_PLAIN)}]")


def fold(text: str) -> str:
    """Lower case without accents."""
    if text.isascii():
        return text.lower()
    return _SPECIAL.sub(lambda m: _PLAIN[m[0]], _MARKS.sub("", unicodedata.normalize("NFKD", text).casefold()))


def words(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def name_key(text: str) -> str:
    """A name as near and prefix matches see it: apostrophes, hyphens and underscores count as spaces."""
    return " ".join(re.sub("['\u2019_-]", " ", fold(text)).split())


def tag(text: str) -> str:
    """One index token for a statement or a category, which match as a whole or not at all."""
    return hashlib.blake2b(text.lower().encode(), digest_size=6).hexdigest()


def normal_title(title: str) -> str:
    """MediaWiki's form of a title: no fragment, single spaces, a capital first letter."""
    title = " ".join(unicodedata.normalize("NFC", title).partition("#")[0].replace("_", " ").split())
    title = title.removeprefix(":").strip()
    first = title[:1].upper()
    return first + title[1:] if len(first) == 1 else title


def url_title(title: str) -> str:
    return quote(title.replace(" ", "_"), safe=";@$!*(),/~:")


def site_address(site: str) -> tuple[str, str, str]:
    """The host, language and family of a site id such as `dewikiquote`."""
    language, _, family = site.rpartition("wiki")
    if language in ("commons", "species", "meta"):
        return f"{language}.wikimedia.org", "en", language
    if site.endswith("wiktionary"):
        language, family = site.removesuffix("wiktionary"), "wiktionary"
    else:
        family = "wiki" + (family or "pedia")
    language = language.replace("_", "-")
    return f"{language}.{family}.org", language, family
