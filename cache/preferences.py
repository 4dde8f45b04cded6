"""What the operator told us once and need not repeat."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from cache.files import private_folder, replacing
from verifier.errors import StorageError

FILE_NAME = "preferences.json"
VERSION = 1


class _Preferences(BaseModel):
    version: int
    contact: str | None = None


def remembered_contact(data_dir: Path) -> str | None:
    return _read(data_dir / FILE_NAME).contact


def remember_contact(data_dir: Path, contact: str) -> None:
    path = private_folder(data_dir) / FILE_NAME
    preferences = _read(path).model_copy(update={"contact": contact})
    with replacing(path) as scratch:
        scratch.write_text(preferences.model_dump_json(), encoding="utf-8")


def _read(path: Path) -> _Preferences:
    try:
        preferences = _Preferences.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except (FileNotFoundError, NotADirectoryError):
        return _Preferences(version=VERSION)
    except (OSError, UnicodeDecodeError, ValidationError) as error:
        raise StorageError(f"{path} cannot be read. Delete it and give --contact again.") from error
    if preferences.version > VERSION:
        raise StorageError(f"{path} is from a newer version of the referee. Upgrade, or use another data folder.")
    return preferences
