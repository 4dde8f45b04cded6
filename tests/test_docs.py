"""The manual names exactly what users can set or call, its links lead somewhere, and its examples are real."""

import re
import shlex
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from api.cli import main
from api.settings import Settings
from tests.fakes import fake_app

ROOT = Path(__file__).resolve().parents[1]
READMES = [ROOT / "README.md", ROOT / "README.ru.md"]
PAGES = sorted((ROOT / "docs").glob("*.md"))
REFERENCE = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
EVERY_PAGE = pytest.mark.parametrize("page", [*READMES, *PAGES], ids=lambda page: page.name)


def rows(heading):
    """Of a section's first table, each cell as the list of what it holds in backticks."""
    table = re.search(rf"^## {heading}\n.*?\n\|---.*?\n(.*?)\n\n", REFERENCE, re.DOTALL | re.MULTILINE)[1]
    return [[re.findall("`(.*?)`", cell) for cell in row.split("|")[1:-1]] for row in table.splitlines()]


def flags_by_command(group, path=()):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        if isinstance(command, click.Group):
            yield from flags_by_command(command, (name,))
        else:
            yield " ".join((*path, name)), {flag for option in command.params for flag in option.opts if "--" in flag}


def anchors(page):
    headings = re.findall("^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_reference_lists_each_command_with_its_own_flags():
    listed = {re.sub(" [A-Z]+", "", call): set(flags) for calls, _, flags in rows("Commands") for call in calls}
    assert listed == dict(flags_by_command(main))


def test_the_reference_lists_the_settings():
    listed = {name for names, *_ in rows("Settings") for name in names}
    assert listed == {f"REFEREE_{name.upper()}" for name in Settings.model_fields}


def test_the_reference_lists_the_routes_with_their_methods(tmp_path):
    paths = fake_app(tmp_path).test_client().get("/openapi.json").json["paths"]
    served = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    assert {route for routes, _ in rows("Routes") for route in routes} == served | {"/", "/picture-perfect", "/print"}


@EVERY_PAGE
def test_links_lead_to_files_and_headings(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)', page.read_text(encoding="utf-8"))
    targets = [(page.parent / file if file else page, anchor) for file, anchor in links]
    assert [(to, anchor) for to, anchor in targets if not to.exists() or (anchor and anchor not in anchors(to))] == []


@EVERY_PAGE
def test_the_files_that_a_page_names_exist(page):
    named = re.findall(r"`((?:api|benchmarks|cache|fixtures|tests|verifier)/[\w./*-]+)`", page.read_text("utf-8"))
    assert [path for path in named if not any(ROOT.glob(path))] == []


@pytest.mark.parametrize("readme", READMES, ids=lambda page: page.name)
def test_the_verdict_in_a_readme_is_what_the_command_prints(readme, pack_data_dir):
    call, shown = re.search(r"\$ celebrity-referee (.*?)\n(.*?)```", readme.read_text("utf-8"), re.DOTALL).groups()
    printed = CliRunner().invoke(main, [*shlex.split(call), "--offline", "--data-dir", str(pack_data_dir())]).stdout
    assert shown.splitlines() == [line for line in printed.splitlines() if not line.startswith("    - ")]


def test_the_readme_lists_every_page():
    readme = READMES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES if f"docs/{page.name}" not in readme] == []


def test_the_python_example_runs():
    scope = {}
    exec(re.search(r"```python\n(.*?)```", REFERENCE, re.DOTALL)[1], scope)
    assert scope["ada"].profile.person.name == "Ada Quill"
