"""`python -m benchmarks [NAME...]` prints a table, and exits 1 if a bar is missed."""

import sys
from importlib import import_module

NAMES = ("checks", "start", "names", "games", "memory", "tables", "health", "crowd", "sparql")


def main(names: list[str]) -> int:
    if unknown := set(names) - set(NAMES):
        sys.exit(f"There is no benchmark {', '.join(sorted(unknown))}. Choose from {', '.join(NAMES)}.")
    missed = False
    print("| what | measured | bar | |\n|---|---|---|---|")
    for name in names or NAMES:
        for what, figure, bar, met in import_module(f"benchmarks.{name}").run():
            print(f"| {what} | {figure:.3g} | {bar} | {'met' if met else 'MISSED'} |", flush=True)
            missed |= not met
    return int(missed)


sys.exit(main(sys.argv[1:]))
