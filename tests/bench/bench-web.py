#!/usr/bin/python3
"""Counts the flights that end otherwise in the web page than natively, over the sample pack's play-tests."""
import json
import os
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "programs"))
from browser import REPLAY, open_page, read_keys
from harness import ROOT, cli


def count_differences(page, index: int, level: str) -> tuple[int, int]:
    cli("playtest", level, "--save-runs", f"runs{index}")
    paths = sorted(Path(f"runs{index}").iterdir())
    endings = page.execute_async_script(REPLAY, [[index, read_keys(path)] for path in paths])
    keys = ["".join(line for line in path.read_text().splitlines(True) if line[0] != "#") for path in paths]
    Path("page.flights").write_text("---\n".join(
        f"# outcome: {outcome}\n# ticks: {ticks}\n{text}" for (outcome, ticks), text in zip(endings, keys)))
    return cli("playtest", level, "--runs", "1", "--replays", "page.flights")["people"]["flagged"], len(paths)


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    pack = ROOT / "data/builtin/tour.skrov-pack.json"
    cli("export", pack, "--to", "web", "-o", "page.html")
    with open_page("page.html") as opened:
        counts = [count_differences(opened, *level) for level in enumerate(json.loads(pack.read_text())["levels"])]
    print("flights that end otherwise in the page: {} of {}".format(*map(sum, zip(*counts))))
