import json
from pathlib import Path

import pytest

from cache.builds import open_build
from verifier.errors import StorageError
from verifier.lookup.store import LookupStore
from verifier.packs.person_refs import PersonRef
from verifier.packs.progress import Progress
from verifier.plan import Plan
from verifier.sources.timings import Timings

DAY = 86_400


def kept_after(folder, days, end=lambda build: None, subject="top"):
    with open_build(folder, "top", lambda: 0) as build:
        build.store.put({"key": "kept"})
        end(build)
    with open_build(folder, subject, lambda: days * DAY) as build:
        return build.store.get("key") == "kept"


@pytest.mark.parametrize(("days", "kept"), [(29, True), (31, False)])
def test_an_unfinished_build_is_kept_for_a_month(tmp_path, days, kept):
    assert kept_after(tmp_path, days) == kept


@pytest.mark.parametrize(("mend", "days", "kept"), [(False, 0, False), (True, 0.5, True), (True, 2, False)])
def test_a_finished_build_is_kept_only_for_a_day_of_mending(tmp_path, mend, days, kept):
    assert kept_after(tmp_path, days, lambda build: build.finish(may_be_mended=mend)) == kept


def test_another_build_has_its_own_progress(tmp_path):
    assert not kept_after(tmp_path, 0, subject="friends")
    assert len(list((tmp_path / "builds").glob("*/version"))) == 2


def test_one_pack_is_not_built_twice_at_once(tmp_path):
    with open_build(tmp_path, "top"), pytest.raises(StorageError, match="another process"), open_build(tmp_path, "top"):
        pass


def test_progress_from_a_newer_version_is_reported_and_left_alone(tmp_path):
    with open_build(tmp_path, "top", lambda: 0) as build:
        marker = build.store.folder / "version"
    marker.write_text("2\n")
    with pytest.raises(StorageError, match="newer version"), open_build(tmp_path, "top"):
        pass
    assert marker.read_text() == "2\n"


@pytest.mark.parametrize("asked", [[], ["P19", "placed:P19"]])
def test_the_stored_sample_of_the_format_opens_whatever_cards_it_was_built_for(tmp_path, asked):
    sample = json.loads((Path(__file__).parents[1] / "formats" / "build-1.json").read_text())
    sample["person:Q999000001"]["records"][0]["asked"] = asked
    with open_build(tmp_path, " ".join(["top", *asked]), lambda: 0) as build:
        build.store.put({key: json.dumps(entry) for key, entry in sample.items()})
    with open_build(tmp_path, "top", lambda: sample["expires"] - 1) as build:
        progress = Progress(LookupStore(build.store, Timings()), {}, Plan())
        outcome = progress.outcome(PersonRef("name", "Testwright"))
        assert not outcome.exact
        for key in (outcome.person, "p1"):
            dossier = progress.dossier(key)
            assert (dossier.profile.person.name, dossier.has("wikidata", "statements")) == ("Odo Testwright", True)
