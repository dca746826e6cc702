"""Headless Chromium with an exported page in it."""
import contextlib
import importlib.util
import shutil
from pathlib import Path

from harness import need

# Flies replays in the page's own physics. Each is [the level's index, [[ticks, keys], …]].
REPLAY = """
const [flights, done] = arguments;
(async () => {
  const player = await window.skrov;
  const endings = [];
  for (const [index, runs] of flights) {
    if (index !== player.index) await player.open(index);
    const { physics } = player.stage.attempt;
    physics.restart();
    for (const [count, keys] of runs) for (let i = 0; i < count; i++) physics.step(keys);
    endings.push([physics.read().outcome, physics.read().ticks]);
  }
  return endings;
})().then(done, (error) => done(String(error)));
"""


def read_keys(path):
    lines = [line.split("#")[0].split() for line in Path(path).read_text().splitlines()]
    return [[int(count), sum(1 << "WASD".index(key) for key in keys if key != "-")] for count, keys in filter(None, lines)]


def need_browser():
    need("chromium-driver", shutil.which("chromedriver"))
    need("python3-selenium", importlib.util.find_spec("selenium") is not None)


def wait_for_player(page):
    page.execute_async_script("window.skrov.then((player) => { window.player = player; arguments[0](); })")


@contextlib.contextmanager
def open_page(path, frame=None):
    from selenium import webdriver
    from selenium.webdriver.chrome.service import Service

    options = webdriver.ChromeOptions()
    for argument in "--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage", "--host-resolver-rules=MAP * ~NOTFOUND":
        options.add_argument(argument)
    options.add_experimental_option("prefs", {"download.default_directory": str(Path.cwd())})
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as page:
        page.set_script_timeout(120)
        page.get(Path(path).resolve().as_uri())
        if frame is not None:
            page.switch_to.frame(frame)
        wait_for_player(page)
        yield page
        assert page.get_log("browser") == []
