#!/usr/bin/env python3
"""No files of src/ call one another in a circle. Takes the build folder, and prints TAP.

It goes by the symbols in the compiled files, since headers also include each other for mere types.
Only calls count. A table refers to its rows as data, and so is free to.
"""
import json
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"


def read_calls(build):
    """Maps each source file to those whose functions it calls."""
    sources = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = (build / entry["file"]).resolve()
        # The page's entry points are compiled only for the linter, and not always.
        is_linked = entry["output"].startswith("src/") and "wasm-check" not in entry["output"]
        if is_linked and SOURCE in source.parents:
            sources[entry["output"]] = str(source.relative_to(SOURCE))
    listing = subprocess.check_output(["nm", "-gPA", *sources], cwd=build, text=True)
    symbols = [(sources[output.rstrip(":")], symbol, kind)
               for output, symbol, kind, *_ in map(str.split, listing.splitlines())]
    homes = {symbol: name for name, symbol, kind in symbols if kind == "T"}
    calls = {name: set() for name in sources.values()}
    for name, symbol, kind in symbols:
        if kind == "U" and symbol in homes:
            calls[name].add(homes[symbol])
    return calls


def find_circles(calls):
    """The files that call themselves by way of others."""
    def comes_back(start):
        seen, waiting = set(), [start]
        while waiting:
            fresh = calls.get(waiting.pop(), set()) - seen
            seen |= fresh
            waiting += fresh
        return start in seen

    return sorted(filter(comes_back, calls))


def report(number, name, got, wanted):
    print(f"{'ok' if got == wanted else 'not ok'} {number} /circles/{name}")
    if got != wanted:
        print(f"# {got}")


calls = read_calls(Path(sys.argv[1]))
print("1..3")
report(1, "a-circle-is-noticed", find_circles({"a": {"b"}, "b": {"a", "c"}, "d": {"a"}}), ["a", "b"])
report(2, "known-calls-are-seen", "level/level.c" in calls["edit/document.c"], True)
report(3, "no-files-call-one-another", find_circles(calls), [])
