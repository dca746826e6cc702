#!/usr/bin/python3
"""The web page's frame rate and size, and the flights that end otherwise in it than natively."""
import json
import os
import re
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "programs"))
from browser import REPLAY, open_page, read_keys
from harness import ROOT, cli

PACK = ROOT / "data/builtin/tour.skrov-pack.json"
THROTTLE = 4
LEAST_RATE = 59  # frames a second; the display's own rate is not exactly 60

# Flies a replay at its own pace, and gives the milliseconds between the frames.
TIME_FRAMES = """
const [runs, done] = arguments;
const keys = runs.flatMap(([count, held]) => Array(count).fill(held)).reverse();
Object.assign(player.controls, { peek: () => 1, take: () => keys.pop() || 0 });
const times = [];
requestAnimationFrame(function note(time) {
  times.push(time);
  if (getScreen() === 'flight' && times.length < 1800) requestAnimationFrame(note);
  else done(times.slice(1).map((each, i) => each - times[i]));
});
"""


def report(name: str, figure: str, is_met: bool) -> bool:
    print(f"{name}: {figure}{'' if is_met else '  MISSED'}")
    return is_met


def find_largest_sample() -> str:
    samples = [f"builtin:{name}" for name in re.findall(r'\{BUILTIN\("([\w-]+)"\)', (ROOT / "src/io/samples.c").read_text())]
    sizes = {sample: cli("info", sample) for sample in samples}
    return max(samples, key=lambda sample: sizes[sample]["width"] * sizes[sample]["height"])


def measure_frames(sample: str, size: tuple[int, int], scale: int) -> bool:
    with open_page("largest.html#level=1", size) as page:
        page.resize(*size, is_phone=scale > 1, scale=scale)
        page.press("x")  # Any key lets the sound start.
        page.command("Emulation.setCPUThrottlingRate", rate=THROTTLE)
        page.wait_for("!player.stage.flyover")
        gaps = page.run_async(TIME_FRAMES, read_keys("largest.keys"))
        page.command("Emulation.setCPUThrottlingRate", rate=1)
        assert page.read("player.stage.attempt.now.ticks") > 60
    rate = 1000 * len(gaps) / sum(gaps)
    return report(f"{sample} at {size[0]}×{size[1]}×{scale}, throttled {THROTTLE} times",
                  f"{rate:.1f} frames a second; {sum(gap > 25 for gap in gaps)} of {len(gaps)} late", rate >= LEAST_RATE)


def measure_size(name: str, levels: int) -> bool:
    size = len(re.sub(r'data:image/png;base64,[^"]*', "", Path(name).read_text()).encode()) / 1000
    return report(f"{name} without its pictures", f"{size:.0f} kB for {levels}", size <= 150 + 5 * levels)


def count_differences(page, index: int, level: str) -> tuple[int, int]:
    cli("playtest", level, "--save-runs", f"runs{index}")
    paths = sorted(Path(f"runs{index}").glob("*.keys"))
    endings = page.run_async(REPLAY, [[index, read_keys(path)] for path in paths])
    keys = ["".join(line for line in path.read_text().splitlines(True) if line[0] != "#") for path in paths]
    Path("page.flights").write_text("---\n".join(
        f"# outcome: {outcome}\n# ticks: {ticks}\n{text}" for (outcome, ticks), text in zip(endings, keys)))
    return cli("playtest", level, "--runs", "1", "--replays", "page.flights")["people"]["flagged"], len(paths)


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    largest = find_largest_sample()
    cli("solve", largest, "--first", "--seconds", "60", "-o", "largest.keys")
    cli("export", largest, "--to", "web", "-o", "largest.html", "--time-to-beat", "largest.keys")
    met = [measure_frames(largest, (1280, 720), 1), measure_frames(largest, (750, 342), 3), measure_size("largest.html", 1)]

    names = json.loads(PACK.read_text())["levels"]
    cli("export", PACK, "--to", "web", "-o", "pack.html")
    met.append(measure_size("pack.html", len(names)))
    with open_page("pack.html") as opened:
        counts = [count_differences(opened, *level) for level in enumerate(names)]
    print("flights that end otherwise in the page: {} of {}".format(*map(sum, zip(*counts))))
sys.exit(not all(met))
