"""Reading the data files that ship beside the code."""

import tomllib
from importlib.resources import files
from typing import Any


def data_file(package: str, name: str) -> dict[str, Any]:
    return tomllib.loads((files(package) / "data" / f"{name}.toml").read_text(encoding="utf-8"))
