"""The settings, from `REFEREE_*` variables and command-line flags."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from cache.preferences import remembered_contact
from verifier.errors import InvalidInputError

BUDGET_WITH_CONTACT, BUDGET_WITHOUT_CONTACT = 150, 8

_RECOGNISED = re.compile(r"[^\s@]+@[\w-]+(?:\.[\w-]+)+|https?://[\w-]+\.\S+|\bUser:\w")
"""What Wikimedia takes for a contact: an e-mail address, a URL with its scheme, or a wiki user."""


def _split(value: object) -> object:
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def _web_address(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError(f"{url!r} is not an http or https URL")
    return url


def _contact(text: str) -> str:
    if not (text.isascii() and text.isprintable() and len(text) <= 200 and re.search(r"[@.]|User:", text)):
        raise ValueError("give an e-mail address or a URL, in ASCII and on one line")
    return text


WebAddress = Annotated[str, AfterValidator(_web_address)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="REFEREE_", env_ignore_empty=True, frozen=True, str_strip_whitespace=True
    )

    offline: bool = False
    lan: bool = False
    port: int = Field(default=8000, ge=0, le=65535)
    data_dir: Annotated[Path, AfterValidator(Path.expanduser)] = user_data_path("celebrity-referee", appauthor=False)
    sparql_url: Annotated[tuple[WebAddress, ...], NoDecode, BeforeValidator(_split), Field(min_length=1)] = (
        "https://query.wikidata.org/sparql",
        "https://query-next.wikidata.org/sparql",
    )
    wikidata_api: WebAddress = "https://www.wikidata.org/w/api.php"
    wikipedia_api: WebAddress = "https://en.wikipedia.org/w/api.php"
    contact: Annotated[str, AfterValidator(_contact)] | None = None
    upstream_per_minute: int | None = Field(default=None, ge=1)
    database_url: str | None = None
    starter_pack: bool = True
    deck: Path | None = None
    deck_encoding: str | None = None
    proxies: int = Field(default=0, ge=0)
    log_level: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(str.lower)] = "info"
    allowed_hosts: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_split)] = ()
    allowed_origins: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_split)] = ()

    @property
    def is_identified(self) -> bool:
        return _RECOGNISED.search(self.contact or "") is not None

    @property
    def contact_warning(self) -> str | None:
        if not self.contact or self.is_identified:
            return None
        budget = "" if self.upstream_per_minute else f", so the budget stays at {self.budget} requests a minute"
        return (
            f"Wikimedia would ignore the contact “{self.contact}”{budget}. It takes only a whole e-mail address, "
            "a URL that starts with http:// or https://, or User:NAME for a wiki account."
        )

    @property
    def budget(self) -> int:
        """Upstream requests a minute."""
        return self.upstream_per_minute or (BUDGET_WITH_CONTACT if self.is_identified else BUDGET_WITHOUT_CONTACT)


def load_settings(**flags: Any) -> Settings:
    """Flags that are not None win over the environment, and that over the remembered contact."""
    try:
        settings = Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        problem = error.errors()[0]
        cause = problem["msg"].removeprefix("Value error, ")
        raise InvalidInputError(f"The setting REFEREE_{str(problem['loc'][0]).upper()} is wrong: {cause}.") from error
    return settings.model_copy(update={"contact": settings.contact or remembered_contact(settings.data_dir)})
