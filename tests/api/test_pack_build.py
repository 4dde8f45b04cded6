import json
import os
import signal
import subprocess
import time
from collections import Counter
from functools import partial

import pytest
from click.testing import CliRunner

from api.cli import main
from cache.packs import installed_packs, open_pack, write_pack
from tests.processes import COMMAND
from tests.standin import StandIn
from tests.upstream import packed, record_of
from verifier.sources.timings import Timings
from verifier.sources.wikidata.rows import Rows

PEOPLE = [
    "Albert Einstein", "Mark Twain", "Erich Maria Remarque", "Marie Curie", "Pierre Curie", "Immanuel Kant",
    "Julius Caesar", "Bill Clinton", "Hillary Clinton", "Henry VIII", "Vladimir Lenin", "Nelson Mandela",
    "Abraham Lincoln", "Napoleon", "Johann Sebastian Bach", "Vincent van Gogh", "Meryl Streep", "Usain Bolt", "Cher",
    "Walt Disney", "Daniel Day-Lewis", "Odo Testwright",
]  # fmt: skip


class Builder:
    def __init__(self, standin, folder):
        self.standin, self.folder, self.data = standin, folder, folder / "data"
        self.slept = []

    def run(self, *words, **environment):
        timings = Timings(longest_break=0, sleep=self.slept.append, clock=lambda: time.time() + sum(self.slept))
        return CliRunner().invoke(main, list(map(str, words)), env=environment, obj=timings)

    def file(self, names):
        path = self.folder / "friends.txt"
        path.write_text("\n".join(names), encoding="utf-8")
        return path

    def build(self, names, *flags, **environment):
        return self.run("pack", "build", "--names", self.file(names), *flags, **environment)

    def check(self, name, *flags, **environment):
        return json.loads(self.run("check", name, *flags, "--json", **environment).stdout)

    def people(self):
        return {profile.person.name: profile for pack in installed_packs(self.data) for profile in pack.profiles()}

    def repeats(self, *services):
        sent = Counter(str(request.params) for request in self.standin.log if request.service in services)
        return sum(sent.values()) - len(sent)


@pytest.fixture
def builder(tmp_path, monkeypatch):
    settings = {"DATA_DIR": tmp_path / "data", "STARTER_PACK": 0, "UPSTREAM_PER_MINUTE": 1000}
    with StandIn() as standin:
        for name, value in (standin.environ | {f"REFEREE_{name}": value for name, value in settings.items()}).items():
            monkeypatch.setenv(name, str(value))
        yield Builder(standin, tmp_path)


@pytest.fixture
def small_built_in(tmp_path, monkeypatch):
    people = [
        packed("first", "Mark Twain", 1835, fame=90).model_copy(update={"views": 5}),
        packed("second", "Nobody Upstream", 1900, fame=80),
        packed("third", "Marie Curie", 1867, fame=70),
    ]
    pack = write_pack(tmp_path / "built-in.jsonl", "built-in", people, ["Pantheon"])
    for module in ("api.wiring", "api.commands.pack_build"):
        monkeypatch.setattr(f"{module}.built_in_pack", lambda: pack)


def test_a_pack_is_batched_and_works_offline_in_another_folder(builder, tmp_path):
    result = builder.build(PEOPLE, "--out", tmp_path / "out.jsonl.gz")
    assert "22 of 22 done" in result.stderr
    assert builder.standin.count <= len(PEOPLE) * 0.6
    assert open_pack(tmp_path / "out.jsonl.gz").size == len(PEOPLE)
    assert not builder.people()
    elsewhere = {"REFEREE_DATA_DIR": str(tmp_path / "other"), "REFEREE_OFFLINE": "1"}
    builder.run("pack", "install", tmp_path / "out.jsonl.gz", **elsewhere)
    assert builder.check("einstien", "--activity", "scientist", **elsewhere)["verdict"] == "yes"
    assert builder.check("Mark Twain", "--fact", "pseudonym", **elsewhere)["verdict"] == "yes"
    assert builder.check("Mark Twain", "--letter", "Z", **elsewhere)["verdict"] == "no"


def test_an_installed_packs_people_cost_no_request(builder):
    builder.build([*PEOPLE, "David"])
    builder.standin.reset()
    for name in ("Albert Einstein", "Meryl Streep", "Odo Testwright", "David"):
        assert builder.check(name, "--fact", "pseudonym")["person"]["name"] == name
    assert builder.standin.count == 0
    builder.check("Berta Mixdate", "--fact", "pseudonym")
    assert builder.standin.count > 0


def test_somebody_without_an_article_has_no_gap(builder):
    builder.build(["Elsa Einstein"])
    assert record_of(builder.people()["Elsa Einstein"], "wikipedia").coverage == {"categories": "cut", "text": "cut"}
    assert builder.check("Elsa Einstein", "--fact", "exile", "--offline")["reason"] == "unproven"


def test_the_top_people_keep_their_id_and_fame_with_the_built_in_pack_left_out(builder, small_built_in):
    result = builder.run("pack", "build", "--top", 2)
    people = builder.people()
    assert set(people) == {"Mark Twain", "Nobody Upstream"}
    twain = people["Mark Twain"]
    assert (twain.person.id, twain.person.wikidata, twain.fame) == ("first", "Q7245", 90)
    assert record_of(twain, "pantheon").names == {"usual": ("Mark Twain",)}
    assert record_of(twain, "wikipedia").coverage == {"categories": "whole", "text": "cut"}
    assert record_of(twain, "wikidata").has_whole("statements", "details", "links")
    assert "kept as the built-in pack has them:\n  Nobody Upstream" in result.stdout
    assert "Pantheon" in installed_packs(builder.data)[0].credits


@pytest.mark.parametrize(("name", "searches"), [("curie", False), ("marie cury", True)])
def test_only_a_stars_surname_needs_no_search(builder, small_built_in, name, searches):
    builder.build([name], REFEREE_STARTER_PACK="1")
    assert builder.people()["Marie Curie"].person.wikidata == "Q7186"
    assert any("gsrsearch" in request.params for request in builder.standin.log) == searches


def test_one_person_under_many_names_is_packed_once(builder, small_built_in):
    names = ["Q7245", "Twain, Mark", "samuel clemens", "https://en.wikipedia.org/wiki/Twain", "Q999000900"]
    assert "(1 person)" in builder.build(names, REFEREE_STARTER_PACK="1").stdout
    twain = builder.people()["Mark Twain"]
    assert twain.person.id == "first"
    assert record_of(twain, "wikipedia").categories


def test_names_that_are_not_settled_are_listed_and_mending_them_is_cheap(builder):
    result = builder.build(["Clinton", "Zzyzx Qwerty", "Sonny & Cher", "Q99999999999", "Einstein"])
    assert set(builder.people()) == {"Albert Einstein"}
    assert "line 1, Clinton: ambiguous\n    Bill Clinton (" in result.stdout
    assert "line 2, Zzyzx Qwerty: unknown" in result.stdout
    assert "line 3, Sonny & Cher: " in result.stdout
    assert "read as:\n  line 5, Einstein: Albert Einstein" in result.stdout
    builder.standin.reset()
    assert "Installed friends (2 people)" in builder.build(["Bill Clinton", "Einstein"]).stdout
    assert builder.standin.count == 3


def test_a_different_pack_is_replaced_only_by_name(builder):
    builder.build(["Cher"])
    builder.build(["Mark Twain"])
    assert set(builder.people()) == {"Cher", "Mark Twain"}
    builder.build(["Usain Bolt"], "--name", "friends")
    assert set(builder.people()) == {"Usain Bolt", "Mark Twain"}


@pytest.mark.parametrize(
    ("service", "fault", "answered"),
    [("sparql", "cut-off", "wikidata"), ("wikidata", "api-error", "sparql"), ("wikipedia", "drop", "sparql")],
)
def test_a_failure_writes_no_pack_and_the_next_run_goes_on(builder, service, fault, answered):
    builder.standin.fail(service, fault)
    result = builder.build(PEOPLE[:6])
    assert result.exit_code == 4
    assert "run the same command to go on" in result.stderr
    assert not builder.people()
    builder.standin.clear()
    assert "(6 people)" in builder.build(PEOPLE[:6]).stdout
    assert builder.repeats(answered) == 0
    assert all(record_of(each, "wikidata").has_whole("details", "links") for each in builder.people().values())


def test_links_that_always_fail_are_left_out_and_not_called_whole(builder):
    builder.standin.fail("sparql", "500", times=4)
    assert "the query service failed on them:\n  Cher" in builder.build(["Cher"]).stdout
    assert record_of(builder.people()["Cher"], "wikidata").coverage == {"statements": "whole", "details": "whole"}
    builder.build(["Cher"])
    assert record_of(builder.people()["Cher"], "wikidata").has_whole("links")


def test_people_who_fill_a_query_together_are_asked_for_alone(builder, monkeypatch):
    def crowded(answer, rows, read=Rows.__init__):
        read(answer, rows)
        answer.is_cut = len(answer.sitelinks) > 1

    monkeypatch.setattr("verifier.sources.wikidata.rows.Rows.__init__", crowded)
    builder.build(PEOPLE[:2])
    assert all(record_of(each, "wikidata").has_whole("details", "links") for each in builder.people().values())


def test_it_waits_out_a_pause_and_takes_no_notice_of_lag(builder):
    builder.standin.fail("wikidata", "maxlag")
    builder.standin.fail("sparql", "outage", times=1)
    assert builder.build(["Cher"]).exit_code == 0
    assert builder.slept == [1000]


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize(("stop", "code"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_stopped_build_asks_for_nothing_twice(builder, stop, code):
    builder.standin.fail("sparql", "hang")
    as_in_a_terminal = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A background job ignores Ctrl+C.
    command = [*COMMAND, "pack", "build", "--names", builder.file(PEOPLE)]
    with subprocess.Popen(command, preexec_fn=as_in_a_terminal) as process:
        while not builder.standin.sparql_count and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(getattr(signal, stop))
    assert process.returncode == code
    builder.standin.clear()
    assert "(22 people)" in builder.build(PEOPLE).stdout
    assert builder.repeats("wikipedia", "wikidata") == 0


def test_the_start_says_how_long_it_takes_and_what_a_contact_does(builder):
    builder.standin.fail("all", "502")
    names = [f"Ann Number{n}" for n in range(200)]
    said = builder.build(names, REFEREE_UPSTREAM_PER_MINUTE=None).stderr
    assert "about 12 minutes" in said
    assert "--contact you@example.org" in said
    assert (
        "--contact" not in builder.build(names, "--contact", "a@example.org", REFEREE_UPSTREAM_PER_MINUTE=None).stderr
    )


def test_a_call_that_cannot_work_is_refused_before_any_request(builder, tmp_path):
    refusals = {
        "REFEREE_OFFLINE": builder.build(["Cher"], REFEREE_OFFLINE="1"),
        "either --top": builder.build(["Cher"], "--top", 1),
        "not a pack": builder.build(["Cher"], "--out", tmp_path / "friends.txt"),
        "not a folder": builder.build(["Cher"], "--out", tmp_path / "nowhere" / "out.jsonl"),
        "name is empty": builder.build(["Cher"], "--name", " "),
    }
    for cause, result in refusals.items():
        assert (result.exit_code, cause in result.stderr) == (2, True)
    assert builder.standin.count == 0


def test_the_names_of_the_built_in_pack_tell_a_western_file_from_a_central_european_one(builder):
    path = builder.folder / "friends.txt"
    path.write_text("Molière\nVíctor Valdés\nAbdülmecid", encoding="cp1252")
    result = builder.run("pack", "build", "--names", path, REFEREE_OFFLINE="1")
    assert "read as Windows-1252, a guess that gives “Molière”" in result.stderr
