"""Headless Chromium, which all the cases of a script share, and what they do with an exported page."""
import atexit
import contextlib
import functools
import importlib.util
import os
import shutil
import tempfile
import time
from pathlib import Path

from harness import need

# Flies replays in the page's own physics. Each is [the level's index, [[ticks, keys], …]].
REPLAY = """
const [flights, done] = arguments;
(async () => {
  player.frame = () => {};  // Drawing would only slow this down.
  const endings = [];
  for (const [index, runs] of flights) {
    if (index !== player.index) await player.open(index);
    const { physics } = player.stage;
    physics.restart();
    for (const [count, keys] of runs) for (let i = 0; i < count; i++) physics.step(keys);
    endings.push([physics.read().outcome, physics.read().ticks]);
  }
  delete player.frame;
  return endings;
})().then(done, (error) => done(String(error)));
"""
# Gives the attempt that is under way a replay's keys, all at once, and stops its clock.
FLY = """
const { attempt } = player.stage;
for (const [count, keys] of arguments[0]) for (let i = 0; i < count && !attempt.ending; i++) attempt.tick(keys);
attempt.advance = () => {};
return player.stage.effects.particles.length;
"""
TAKE_PLAYER = "window.skrov.then((player) => { window.player = player; arguments[0](); })"
ARGUMENTS = ["--headless", "--disable-gpu", "--disable-dev-shm-usage", "--disable-quic", "--no-first-run", "--disable-sync", "--mute-audio",
             "--disable-background-networking", "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND"]


def read_keys(path):
    lines = [line.split("#")[0].split() for line in Path(path).read_text().splitlines()]
    return [[int(count), sum(1 << "WASD".index(key) for key in keys if key != "-")] for count, keys in filter(None, lines)]


def wait_until(condition, explain=lambda: ""):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, explain()
        time.sleep(0.02)


class Page:
    """A subclass has go(), run(), run_async(), act() and enter_frame(), for its own browser."""

    def take_player(self):
        self.run_async(TAKE_PLAYER)

    def open(self, address, in_frame=False):
        """`address` is a file's name, with any fragment."""
        self.go("about:blank")
        self.go(address if "://" in address else f"{Path.cwd().as_uri()}/{address}")
        if in_frame:
            self.enter_frame()
        self.take_player()

    def read(self, expression):
        return self.run(f"return {expression}")

    def wait_for(self, expression):
        wait_until(lambda: self.read(f"Boolean({expression})"), lambda: f"{expression}: {self.text()}")

    def text(self):
        """All that can be read on the screen."""
        return self.read("document.body.innerText")

    def wait_for_text(self, text):
        wait_until(lambda: text.casefold() in self.text().casefold(), lambda: f"no “{text}” in: {self.text()}")

    def record_callouts(self):
        """They come and go by themselves, so `callouts` keeps them all."""
        self.run("""window.callouts = '';
                    new MutationObserver(() => { callouts += get('callout').textContent; }).observe(get('callout'), { childList: true });""")

    def wait_for_screen(self, name):
        self.wait_for(f"document.body.dataset.screen === '{name}'")

    def send_keys(self, kind, keys):
        self.act({"type": "key", "id": "keyboard", "actions": [{"type": each, "value": key} for key in keys for each in kind]})

    def hold(self, keys):
        self.send_keys(["keyDown"], keys)

    def release(self, keys):
        self.send_keys(["keyUp"], keys)

    def press(self, keys):
        self.send_keys(["keyDown", "keyUp"], keys)

    def locate(self, selector):
        """The middle of the first such element that is shown."""
        return self.run("""const box = [...document.querySelectorAll(arguments[0])].find((each) => each.offsetWidth).getBoundingClientRect();
                           return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };""", selector)

    def click(self, selector):
        self.run("for (const each of document.getAnimations()) if (each.effect.getTiming().iterations === 1) each.finish()")
        steps = [{"type": "pointerMove", "duration": 0, **self.locate(selector)}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self.act({"type": "pointer", "id": "mouse", "actions": steps})

    def fly(self, runs):
        """Returns how many particles that leaves."""
        return self.run(FLY, runs)

    def show_result(self):
        """Without waiting for it."""
        self.wait_for("player.result")
        self.run("player.showResult()")

    def take_text(self, button):
        """What the page offers for copying after a click on a button."""
        self.click(f"[data-do={button}]")
        self.wait_for_screen("exchange")
        return self.read("document.getElementById('text').value")


class Keys:
    ENTER, ESCAPE, CONTROL, META = "\ue006", "\ue00c", "\ue009", "\ue03d"
    LEFT, UP, RIGHT, DOWN = "\ue012", "\ue013", "\ue014", "\ue015"


class Chromium(Page):
    def __init__(self):
        from selenium import webdriver
        from selenium.webdriver.chrome.service import Service

        options = webdriver.ChromeOptions()
        for argument in ARGUMENTS + (["--no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(argument)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        # It outlasts the folder of the case that starts it.
        home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        atexit.register(home.cleanup)
        service = Service(shutil.which("chromedriver"), env={**os.environ, "HOME": home.name, "XDG_RUNTIME_DIR": home.name})
        with contextlib.chdir(home.name):
            self.driver = webdriver.Chrome(service=service, options=options)
        atexit.register(self.driver.quit)
        self.driver.set_script_timeout(120)
        self.go, self.run, self.run_async = self.driver.get, self.driver.execute_script, self.driver.execute_async_script

    def command(self, name, **parameters):
        return self.driver.execute_cdp_cmd(name, parameters)

    def act(self, source):
        self.driver.execute("actions", {"actions": [source]})

    def enter_frame(self):
        self.driver.switch_to.frame(0)

    def resize(self, width, height, is_phone=False, scale=1):
        self.command("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=scale, mobile=is_phone)
        self.command("Emulation.setTouchEmulationEnabled", enabled=is_phone)

    def prefer(self, **features):
        """Media features, such as reduced_motion="reduce"."""
        self.command("Emulation.setEmulatedMedia", features=[{"name": "prefers-" + name.replace("_", "-"), "value": value} for name, value in features.items()])

    def touch(self, kind, *places):
        """`places` are those of all the fingers that are down."""
        self.command("Input.dispatchTouchEvent", type=kind, touchPoints=[{"id": number, **place} for number, place in enumerate(places)])

    def tap(self, selector):
        self.touch("touchStart", self.locate(selector))
        self.touch("touchEnd")

    def reload(self):
        self.driver.refresh()
        self.take_player()

    def take_log(self):
        return [entry["message"] for entry in self.driver.get_log("browser")]


@functools.cache
def start_chromium():
    return Chromium()


@contextlib.contextmanager
def open_page(address, size=(640, 360), is_phone=False, in_frame=False):
    """With nothing stored. The page must report no error."""
    need("chromium-driver", shutil.which("chromedriver"))
    need("python3-selenium", importlib.util.find_spec("selenium") is not None)
    page = start_chromium()
    page.resize(*size, is_phone)
    page.prefer()
    page.command("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(Path.cwd()))
    try:
        page.open(address, in_frame)
        yield page
        assert (log := page.take_log()) == [], log
    finally:
        page.driver.execute("clearActionState")
        Path("blank.html").write_text("<script>localStorage.clear(); sessionStorage.clear();</script>")
        page.go(Path("blank.html").resolve().as_uri())
        page.take_log()
