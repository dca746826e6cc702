#!/usr/bin/python3
"""Plays the exported page in Chromium."""
import csv
import json
import os
import re
import shutil
import time
from pathlib import Path

from browser import REPLAY, need_browser, open_page, read_keys
from harness import FIXTURES, ROOT, cli, main

TITLE = "</script><img src=x onerror=alert(1)> & <!--"


def export_pack(levels):
    """Each level is an image, and its settings."""
    names = []
    for number, (image, settings) in enumerate(levels):
        for suffix in "", "_masked":
            if image.with_stem(image.stem + suffix).exists():
                shutil.copy(image.with_stem(image.stem + suffix), f"l{number}{suffix}.png")
        Path(f"l{number}.skrov.json").write_text(json.dumps({"version": 1, "medals": {"gold": 9000}, **settings}))
        names.append(f"l{number}.png")
    Path("p.skrov-pack.json").write_text(json.dumps({"version": 1, "title": "Game", "levels": names}))
    cli("export", "p.skrov-pack.json", "--to", "web", "-o", "page.html")


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def wait_for(page, expression):
    wait_until(lambda: page.execute_script(f"return Boolean(player.stage && ({expression}))"))


def test_reference_flights_end_on_the_same_tick():
    need_browser()
    folders = [FIXTURES / "conformance", Path(os.environ.get("SKROV_TEST_DATA", "none")) / "spacerace"]
    rows = [(folder, row) for folder in folders if folder.exists() for row in csv.DictReader((folder / "flights.csv").open())]
    levels = [(folder / row["level"], {"ship": str(folder / row["ship"]), "rules": {"preset": row["rules"]}}) for folder, row in rows]
    flights = [[index, read_keys(folder / f"{row['name']}.keys")] for index, (folder, row) in enumerate(rows)]
    expected = [[row["outcome"], int(row["ticks"])] for _, row in rows]

    # And one among objects, which the command line flies to compare with.
    field = ROOT / "data/builtin/asteroids.png"
    levels.append((field, json.loads(field.with_suffix(".skrov.json").read_text())))
    Path("bumps.keys").write_text("90 WD\n200 D\n150 SA\n200 WD\n400 SD\n600 WA\n")
    flights.append([len(rows), read_keys("bumps.keys")])
    native = cli("fly", field, "--keys", "bumps.keys")
    export_pack(levels)
    with open_page("page.html") as page:
        assert page.execute_async_script(REPLAY, flights) == expected + [[native["outcome"], native["ticks"]]]
        ship = page.execute_script("return player.stage.attempt.physics.read().poses[0]")
        assert abs(ship["x"] - native["x"]) < 0.01 and abs(ship["y"] - native["y"]) < 0.01


def test_a_swept_flight_through_water_is_the_same():
    need_browser()
    from_cli = cli("solve", "builtin:lagoon", "--first", "-o", "land.keys")
    native = cli("fly", "builtin:lagoon", "--keys", "land.keys")
    cli("export", "builtin:lagoon", "--to", "web", "-o", "page.html")
    with open_page("page.html") as page:
        assert page.execute_async_script(REPLAY, [[0, read_keys("land.keys")]]) == [["landed", from_cli["ticks"]]]
        ship = page.execute_script("return player.stage.attempt.physics.read().poses[0]")
        assert abs(ship["x"] - native["x"]) < 1e-3


def test_it_is_played_and_its_flights_come_back():
    need_browser()
    from selenium.webdriver import ActionChains, Keys

    box = FIXTURES / "conformance/box.png"
    settings = {"ship": str(FIXTURES / "conformance/dart.png"), "rules": {"preset": "tutorial"}, "title": TITLE}
    export_pack([(box, settings), (FIXTURES / "conformance/rocks.png", {})])
    text = Path("page.html").read_text()
    assert len(re.sub(r"data:image/png;base64,[^\"]*", "", text).encode()) < 150_000
    with open_page("page.html") as page:
        assert page.find_element("css selector", "option").text == f"1. {TITLE}"
        assert page.execute_script("return player.stage.attempt.now.ticks") == 0
        ActionChains(page).key_down("w").key_down(Keys.ARROW_RIGHT).perform()
        wait_for(page, "player.stage.attempt.now.ticks > 20")
        ActionChains(page).key_up("w").key_up(Keys.ARROW_RIGHT).send_keys("r").perform()

        # The keys of a landing, at the pace of a 144 Hz display.
        frames = page.execute_script("""
            const keys = arguments[0].flatMap(([count, held]) => Array(count).fill(held));
            const { attempt } = player.stage;
            let frames = 0;
            for (; !attempt.hasEnded; frames++) attempt.advance(1 / 144, { peek: () => 1, take: () => keys.shift() });
            return frames;""", read_keys(FIXTURES / "conformance/tutorial-land.keys"))
        assert abs(frames - 273 * 144 / 60) <= 1
        wait_until(lambda: "Gold" in page.find_element("id", "message").text)
        ActionChains(page).send_keys(Keys.ENTER).perform()
        wait_for(page, "player.index === 1")

        page.execute_script("navigator.getGamepads = () => [null, { axes: [-1, 0], buttons: [{ pressed: true }] }]")
        wait_for(page, "player.stage.attempt.keys === 3")
        page.execute_script("navigator.getGamepads = () => []; document.getElementById('touch').style.display = 'flex'")
        ActionChains(page).click_and_hold(page.find_element("css selector", "[data-key=D]")).perform()
        wait_for(page, "player.stage.attempt.keys === 8")
        ActionChains(page).release().perform()

        page.find_element("id", "save").click()
        wait_until(Path("Game.flights").exists)
        page.refresh()
        page.execute_async_script("window.skrov.then((player) => { window.player = player; arguments[0](); })")
        wait_for(page, "player.stage.attempt.ghost.length === 274")
    assert re.search(r"^\d+ WD$", Path("Game.flights").read_text(), re.MULTILINE)
    people = cli("playtest", "l0.png", "--runs", "5", "--replays", "Game.flights")["people"]
    assert [people[key] for key in ("runs", "landed", "median_ticks", "flagged", "skipped")] == [2, 1, 273, 0, 1], people


main("web", globals())
