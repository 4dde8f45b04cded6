import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cache.budget import FILE_NAME, SharedBudget
from tests.upstream import Clock

SPEND = """
import sys, pathlib
from cache.budget import SharedBudget
budget = SharedBudget(pathlib.Path(sys.argv[1]), 50, lambda: 1000.0)
print(sum(budget.take("api") == 0 for _ in range(40)))
"""


def test_threads_and_processes_share_one_budget(tmp_path):
    others = [subprocess.Popen([sys.executable, "-c", SPEND, tmp_path], stdout=subprocess.PIPE) for _ in range(2)]
    budget = SharedBudget(tmp_path, 50, lambda: 1000.0)
    with ThreadPoolExecutor(4) as pool:
        ours = list(pool.map(budget.take, ["api"] * 20)).count(0)
    assert ours + sum(int(other.communicate()[0]) for other in others) == 50


def test_a_request_counts_for_a_full_minute(tmp_path):
    clock = Clock()
    budget = SharedBudget(tmp_path, 1, clock)
    assert budget.take("api") == 0
    clock.now += 59.9
    wait = budget.take("sparql")
    assert wait > 0
    clock.now += wait + 0.01
    assert budget.take("sparql") == 0


def test_a_pause_is_for_one_service_costs_nothing_and_is_never_shortened(tmp_path):
    budget = SharedBudget(tmp_path, 5, lambda: 1000.0)
    budget.pause("sparql", 100)
    budget.pause("sparql", 5)
    assert (budget.take("sparql"), budget.take("api"), budget.left()) == (100, 0, 4)


def test_the_budget_holds_when_its_file_is_corrupt_or_cannot_be_written(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(b"\xff{")
    assert SharedBudget(tmp_path, 1).take("api") == 0
    (tmp_path / FILE_NAME).unlink()
    (tmp_path / FILE_NAME).mkdir()
    budget = SharedBudget(tmp_path, 1)
    assert [budget.take("api") == 0 for _ in range(2)] == [True, False]


def test_the_stored_sample_opens(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "formats" / FILE_NAME, tmp_path)
    budget = SharedBudget(tmp_path, 8, lambda: 1_800_000_010.0)
    assert (budget.left(), budget.take("https://query.wikidata.org/sparql")) == (5, 990)
