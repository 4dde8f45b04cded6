"""The manual names everything that users can set or call, and its links lead somewhere."""

import re
from pathlib import Path

import click
import pytest

from api.cli import main
from api.settings import Settings
from tests.fakes import fake_app

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
REFERENCE = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")


def commands(group):
    for command in (group.get_command(None, name) for name in group.list_commands(None)):
        yield from commands(command) if isinstance(command, click.Group) else [command]


def test_every_setting_command_and_flag_is_in_the_reference():
    settings = {f"REFEREE_{name.upper()}" for name in Settings.model_fields}
    flags = {flag for command in commands(main) for option in command.params for flag in option.opts if "--" in flag}
    names = settings | flags | {command.name for command in commands(main)}
    assert {name for name in names if name not in REFERENCE} == set()


def test_every_route_is_in_the_reference(tmp_path):
    paths = fake_app(tmp_path).test_client().get("/openapi.json").json["paths"]
    assert {path for path in paths if path not in REFERENCE} == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)#"]+)', page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


def test_the_python_example_runs():
    scope = {}
    exec(re.search(r"```python\n(.*?)```", REFERENCE, re.DOTALL)[1], scope)
    assert scope["ada"].profile.person.name == "Ada Quill"
