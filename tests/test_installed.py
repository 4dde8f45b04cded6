"""Installed outside the checkout, it judges a name. Only the libraries come from this environment."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
WITHOUT_NETWORK = ["--no-deps", "--no-index", "--no-build-isolation"]
PROBE = """
import api, cache, verifier
from api.app import create_app
from api.settings import load_settings
from api.wiring import open_services

with open_services(load_settings()) as services:
    client = create_app(services).test_client()
    assert all(client.get(page).status_code == 200 for page in ("/", "/docs", "/picture-perfect"))
    assert client.post("/games", json={}).status_code == 201
print(api.__file__, cache.__file__, verifier.__file__)
"""


def from_a_wheel(folder):
    subprocess.run([*PIP, "wheel", *WITHOUT_NETWORK, "--wheel-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def from_a_git_url(folder):
    if not ((ROOT / ".git").exists() and shutil.which("git")):
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [from_a_wheel, from_a_git_url])
def test_an_installed_copy_judges_a_name(source, tmp_path, pack_data_dir):
    target = tmp_path / "installed"
    subprocess.run([*PIP, "install", *WITHOUT_NETWORK, "--target", target, source(tmp_path)], check=True)
    settings = {"PYTHONPATH": str(target), "REFEREE_OFFLINE": "1", "REFEREE_DATA_DIR": str(pack_data_dir())}

    def run(*command):
        return subprocess.run(command, cwd=tmp_path, env=os.environ | settings, capture_output=True, text=True).stdout

    reply = run(target / "bin" / "celebrity-referee", "check", "Marie Curie", "--activity", "scientist", "--json")
    assert json.loads(reply)["verdict"] == "yes"
    assert run(sys.executable, "-c", PROBE).count(str(target)) == 3
    assert not (target / "fixtures").exists()
