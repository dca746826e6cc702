#!/usr/bin/python3
"""Plays the exported page in Chromium."""
import csv
import json
import os
import re
import shutil
import struct
import time
from pathlib import Path

from browser import REPLAY, need_browser, open_page, read_keys, wait_for_player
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
        wait_for_player(page)
        wait_for(page, "player.stage.attempt.ghost.length === 274")
    assert re.search(r"^\d+ WD$", Path("Game.flights").read_text(), re.MULTILINE)
    people = cli("playtest", "l0.png", "--runs", "5", "--replays", "Game.flights")["people"]
    assert [people[key] for key in ("runs", "landed", "median_ticks", "flagged", "skipped")] == [2, 1, 273, 0, 1], people


FLY = """
const keys = arguments[0].flatMap(([count, held]) => Array(count).fill(held));
const { attempt } = player.stage;
while (keys.length > 0 && !attempt.hasEnded) attempt.advance(1 / 60, { peek: () => 1, take: () => keys.shift() });
player.obey('pause');"""


def bits(state):
    return [struct.pack("f", state[key]) for key in ("x", "y")]


def test_missions_fly_as_on_the_command_line():
    need_browser()
    replays = sorted((FIXTURES / "missions").glob("*.keys"))
    images = sorted({replay.with_name(replay.stem.removesuffix("-cheat") + ".png") for replay in replays})
    export_pack([(image, json.loads(image.with_suffix(".skrov.json").read_text())) for image in images])
    assert cli("export", FIXTURES / "missions/race.png", "--to", "web", "-o", "race.html")["warnings"] == []
    index = {image.stem: number for number, image in enumerate(images)}
    ticks = {}
    with open_page("page.html") as page:
        for replay in replays:
            name = replay.stem.removesuffix("-cheat")
            native = cli("fly", images[index[name]], "--keys", replay)
            ticks[replay.stem] = native["ticks"]
            assert page.execute_async_script(REPLAY, [[index[name], read_keys(replay)]]) == [[native["outcome"], native["ticks"]]], replay
            state = page.execute_script("return player.stage.attempt.physics.read()")
            assert [bits(pose) for pose in state["poses"]] == [bits(body) for body in [native, *native["objects"]]], replay
            assert (state["score"], struct.pack("f", state["fuel"])) == (native["score"], struct.pack("f", native["fuel"])), replay

        # A race has no goal. It is played to its finish, and then has a ghost and a flight to hand in.
        page.execute_script("player.open(arguments[0])", index["race"])
        wait_until(lambda: page.find_element("id", "mission").text == "Checkpoints 0/3")
        assert "Pass the checkpoints in order. Fly to the finish." in page.find_element("id", "message").text
        page.execute_script(FLY, read_keys(FIXTURES / "missions/race.keys"))
        wait_until(lambda: "Finished" in page.find_element("id", "message").text)
        assert page.find_element("id", "mission").text == "Checkpoints 3/3"
        page.execute_script("player.obey('restart')")
        wait_until(lambda: page.find_element("id", "mission").text == "Checkpoints 0/3")
        assert page.execute_script("return player.stage.attempt.ghost.length") == 1 + ticks["race"]
        save_flights(page, "race.flights")

        page.execute_script("player.open(arguments[0])", index["collect"])
        wait_until(lambda: page.find_element("id", "mission").text == "Pickups 0/3 · Score 0")
        page.execute_script(FLY, [[1, keys] for count, keys in read_keys(FIXTURES / "missions/collect.keys") for _ in range(count)][:ticks["collect"] - 10])
        wait_until(lambda: page.find_element("id", "mission").text == "Pickups 3/3 · Score 300 · Land gently on the goal.")
    people = cli("playtest", f"l{index['race']}.png", "--runs", "2", "--replays", "race.flights")["people"]
    assert (people["runs"], people["landed"], people["flagged"]) == (1, 1, 0), people


def export_box(**settings):
    need_browser()
    export_pack([(FIXTURES / "conformance/box.png", {"ship": str(FIXTURES / "conformance/dart.png"), "rules": {"preset": "tutorial"}, **settings})])
    return read_keys(FIXTURES / "conformance/tutorial-land.keys")


def save_flights(page, name):
    page.find_element("id", "save").click()
    Path(name).write_text(page.find_element("id", "text").get_attribute("value"))


def count_flights(*files):
    people = cli("playtest", "l0.png", "--runs", "2", *[f"--replays={name}" for name in files])["people"]
    return people["runs"], people["landed"], people["flagged"]


def test_two_tabs_keep_each_others_flights():
    landing = export_box()
    with open_page("page.html") as page:
        first, address = page.current_window_handle, page.current_url
        page.switch_to.new_window("tab")
        page.get(address)
        wait_for_player(page)
        second = page.current_window_handle
        for tab, keys in (first, landing), (second, [[30, 1]]):
            page.switch_to.window(tab)
            page.execute_script(FLY + "player.obey('restart');", keys)
        page.refresh()
        wait_for_player(page)
        wait_for(page, "player.stage.attempt.ghost.length === 274")
        save_flights(page, "both.flights")
    assert count_flights("both.flights") == (2, 1, 0)


def test_saving_leaves_a_paused_flight_to_be_finished():
    landing = export_box(medals={"gold": 272, "silver": 300})
    with open_page("page.html") as page:
        page.execute_script(FLY, landing[:3])
        save_flights(page, "early.flights")
        page.execute_script(FLY.replace("while", "attempt.waitsForRelease = false; while"), landing[3:])
        wait_until(lambda: "4.55 s · Silver" in page.find_element("id", "message").text)
        assert "Gold 4.53 s" in page.find_element("id", "medals").text
        save_flights(page, "late.flights")
    assert count_flights("early.flights") == (1, 0, 0)
    assert count_flights("early.flights", "late.flights") == (1, 1, 0)


def test_it_runs_in_a_frame_that_forbids_gamepads_storage_and_downloads():
    landing = export_box()
    Path("host.html").write_text("""<iframe src="page.html" sandbox="allow-scripts" allow="gamepad 'none'" width="700" height="400"></iframe>""")
    with open_page("host.html", frame=0) as page:
        wait_until(lambda: "does not keep your flights" in page.find_element("id", "forgetful").text)
        page.execute_script(FLY, landing)
        wait_until(lambda: "Landed" in page.find_element("id", "message").text)
        save_flights(page, "copied.flights")
        assert "copy this text" in page.find_element("id", "saved").text
        page.switch_to.default_content()
        assert all("ownload" in entry["message"] or "amepad" in entry["message"] for entry in page.get_log("browser"))
    assert count_flights("copied.flights") == (1, 1, 0)


main("web", globals())
