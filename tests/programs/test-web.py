#!/usr/bin/python3
"""Plays the exported page in Chromium, with keys and touches, and in Firefox."""
import base64
import csv
import json
import os
import re
import shutil
import struct
import zipfile
import zlib
from pathlib import Path

from browser import REPLAY, Keys, open_page, read_keys, wait_until
from firefox import start_firefox
from harness import FIXTURES, ROOT, cli, main

TITLE = "</script><img src=x onerror=alert(1)> & <!--"
BOX = FIXTURES / "conformance/box.png"
BOX_SETTINGS = {"ship": str(FIXTURES / "conformance/dart.png"), "rules": {"preset": "tutorial"}}
LANDING_FILE = FIXTURES / "conformance/tutorial-land.keys"
LANDING = read_keys(LANDING_FILE)
W, A, S, D = 1, 2, 4, 8
ATTEMPT = "player.stage.attempt"
SANDBOX = """<body style="margin: 0"><iframe src="page.html#level=1" sandbox="allow-scripts" allow="gamepad 'none'" width="620" height="340"></iframe>"""


def export_pack(levels, *options, output="page.html"):
    """Each level is an image, and its settings."""
    names = []
    for number, (image, settings) in enumerate(levels):
        for suffix in "", "_masked":
            if image.with_stem(image.stem + suffix).exists():
                shutil.copy(image.with_stem(image.stem + suffix), f"l{number}{suffix}.png")
        Path(f"l{number}.skrov.json").write_text(json.dumps({"version": 1, "medals": {"gold": 9000}, **settings}))
        names.append(f"l{number}.png")
    Path("p.skrov-pack.json").write_text(json.dumps({"version": 1, "title": "Game", "levels": names}))
    return cli("export", "p.skrov-pack.json", "--to", "web", "-o", output, *options)


def export_box(*options, **settings):
    return export_pack([(BOX, {**BOX_SETTINGS, **settings})], *options)


def load_mission(name):
    image = FIXTURES / f"missions/{name}.png"
    return image, json.loads(image.with_suffix(".skrov.json").read_text())


def count_flights(*sources, level="l0.png"):
    people = cli("playtest", level, "--runs", "2", *[f"--replays={source}" for source in sources])["people"]
    return people["runs"], people["landed"], people["flagged"]


def cut(runs, start, end):
    return [[1, keys] for count, keys in runs for _ in range(count)][start:end]


def open_level(page, index):
    page.run_async("player.open(arguments[0]).then(arguments[1])", index)


def wait_for_frames(page):
    page.run_async("requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(arguments[0])))")


# ---- The physics ----

def test_reference_flights_end_on_the_same_tick():
    folders = [FIXTURES / "conformance", Path(os.environ.get("SKROV_TEST_DATA", "none")) / "spacerace"]
    rows = [(folder, row) for folder in folders if folder.exists() for row in csv.DictReader((folder / "flights.csv").open())]
    levels = [(folder / row["level"], {"ship": str(folder / row["ship"]), "rules": {"preset": row["rules"]}}) for folder, row in rows]
    different = [level for index, level in enumerate(levels) if level not in levels[:index]]
    flights = [[different.index(level), read_keys(folder / f"{row['name']}.keys")] for level, (folder, row) in zip(levels, rows)]
    expected = [[row["outcome"], int(row["ticks"])] for _, row in rows]

    # And one among objects, which the command line flies to compare with.
    field = ROOT / "data/builtin/asteroids.png"
    different.append((field, json.loads(field.with_suffix(".skrov.json").read_text())))
    Path("bumps.keys").write_text("90 WD\n200 D\n150 SA\n200 WD\n400 SD\n600 WA\n")
    flights.append([len(different) - 1, read_keys("bumps.keys")])
    native = cli("fly", field, "--keys", "bumps.keys")
    export_pack(different)
    with open_page("page.html") as page:
        assert page.run_async(REPLAY, flights) == expected + [[native["outcome"], native["ticks"]]]
        ship = page.read("player.stage.physics.read().poses[0]")
        assert abs(ship["x"] - native["x"]) < 0.01 and abs(ship["y"] - native["y"]) < 0.01


def test_a_swept_flight_through_water_is_the_same():
    from_cli = cli("solve", "builtin:lagoon", "--first", "-o", "land.keys")
    native = cli("fly", "builtin:lagoon", "--keys", "land.keys")
    cli("export", "builtin:lagoon", "--to", "web", "-o", "page.html")
    with open_page("page.html") as page:
        assert page.run_async(REPLAY, [[0, read_keys("land.keys")]]) == [["landed", from_cli["ticks"]]]
        assert abs(page.read("player.stage.physics.read().poses[0].x") - native["x"]) < 1e-3


def bits(state):
    return [struct.pack("f", state[key]) for key in ("x", "y")]


def test_missions_fly_as_on_the_command_line():
    replays = sorted((FIXTURES / "missions").glob("*.keys"))
    names = sorted({replay.stem.removesuffix("-cheat") for replay in replays})
    export_pack([load_mission(name) for name in names])
    assert cli("export", FIXTURES / "missions/race.png", "--to", "web", "-o", "race.html")["warnings"] == []
    natives = {replay.stem: cli("fly", FIXTURES / f"missions/{replay.stem.removesuffix('-cheat')}.png", "--keys", replay) for replay in replays}
    with open_page("page.html") as page:
        for replay in replays:
            name, native = replay.stem.removesuffix("-cheat"), natives[replay.stem]
            assert page.run_async(REPLAY, [[names.index(name), read_keys(replay)]]) == [[native["outcome"], native["ticks"]]], replay
            state = page.read("(({ poses, score, fuel }) => ({ poses, score, fuel }))(player.stage.physics.read())")
            assert [bits(pose) for pose in state["poses"]] == [bits(body) for body in [native, *native["objects"]]], replay
            assert (state["score"], struct.pack("f", state["fuel"])) == (native["score"], struct.pack("f", native["fuel"])), replay

        # A race has no goal. It is played to its finish, and then has a ghost and a flight to hand in.
        open_level(page, names.index("race"))
        for text in "0/3", "Pass the checkpoints in order. Fly to the finish.":
            page.wait_for_text(text)
        page.fly(read_keys(FIXTURES / "missions/race.keys"))
        page.wait_for_text("3/3")
        page.show_result()
        page.wait_for_text("Finished")
        assert count_flights(page.take_text("send"), level=f"l{names.index('race')}.png") == (1, 1, 0)
        page.press(Keys.ESCAPE + "r")
        page.wait_for_text("0/3")
        assert page.read("player.stage.ghosts.get('best').length") == 1 + natives["race"]["ticks"]

        open_level(page, names.index("collect"))
        collect = read_keys(FIXTURES / "missions/collect.keys")
        page.fly(collect)
        page.show_result()
        page.wait_for_text("Score 300")
        page.click("[data-do=menu]")
        assert "★ 300" in page.read("document.querySelector('[aria-current]').innerText")


# ---- Playing ----

def test_it_is_played_with_keys_from_the_title_to_the_ending():
    export_pack([(BOX, {**BOX_SETTINGS, "title": TITLE, "medals": {"gold": 272, "silver": 300}}), (BOX, {**BOX_SETTINGS, "rules": {"preset": "tutorial", "damage": 1}})])
    assert len(re.sub(r"data:image/png;base64,[^\"]*", "", Path("page.html").read_text()).encode()) < 150_000
    with open_page("page.html") as page:
        page.record_callouts()
        page.press(Keys.RIGHT + Keys.ENTER)
        page.wait_for_text(f"1. {TITLE}")
        page.press(Keys.RIGHT + Keys.LEFT)
        page.hold(Keys.DOWN)
        page.press(Keys.ENTER)
        page.wait_for("callouts.includes('The goal: land here')")
        page.release(Keys.DOWN)
        page.press(Keys.DOWN)
        wait_for_frames(page)
        assert page.read(f"[player.index, {ATTEMPT}.now.ticks]") == [0, 0]

        page.hold("w" + Keys.RIGHT)
        page.wait_for(f"{ATTEMPT}.now.ticks > 5 && player.sound.throttle === 1 && player.sound.output.context.state === 'running'")
        page.press("p")
        page.wait_for_text("Paused")
        paused_at = page.read(f"{ATTEMPT}.now.ticks")
        wait_for_frames(page)
        assert page.read(f"[{ATTEMPT}.now.ticks, player.sound.throttle]") == [paused_at, 0]
        page.press("p")
        page.wait_for(f"{ATTEMPT}.now.ticks > {paused_at} && {ATTEMPT}.keys === {W | D}")
        page.press(Keys.META)
        page.wait_for(f"{ATTEMPT}.keys === 0")
        page.release("w" + Keys.RIGHT)
        page.press("mr")

        # The keys of a landing, at the pace of a 144 Hz display.
        frames = page.run("""
            const keys = arguments[0].flatMap(([count, held]) => Array(count).fill(held));
            const { attempt } = player.stage;
            let frames = 0;
            for (; !attempt.ending; frames++) attempt.advance(1 / 144, { peek: () => 1, take: () => keys.shift() });
            return frames;""", LANDING)
        assert abs(frames - 273 * 144 / 60) <= 1
        for text in "Landed · Silver", "4.55 s", "0.02 s faster wins gold":
            page.wait_for_text(text)
        page.press(Keys.ENTER)
        page.wait_for("player.index === 1")
        page.reload()
        assert page.read("[player.index, document.body.dataset.screen, player.sound.isMuted]") == [1, "flight", True]
        page.fly(LANDING)
        page.show_result()
        page.press(Keys.ENTER)
        page.wait_for_text("Mission complete")
        code = page.take_text("send")
        page.click("#save")
        wait_until(Path("Game.flights").exists)
    assert re.search(r"^\d+ WD$", Path("Game.flights").read_text(), re.MULTILINE)
    assert len(code) < 600
    assert count_flights(code) == count_flights("Game.flights") == count_flights(code, "Game.flights") == (2, 1, 0)


IS_SHIP_HIDDEN = """
const { camera, poses, scenery } = player.stage;
const ship = camera.toScreen(poses[0]);
return ship.x < 0 || ship.x > innerWidth || ship.y < 0 || ship.y > innerHeight || [...document.querySelectorAll('#top > *, #touch button')]
  .some((each) => each.offsetWidth && measureToBox(ship, each.getBoundingClientRect()) < scenery.shipRadius * camera.zoom);"""


def test_it_is_played_with_thumbs_on_a_phone():
    export_box()
    with open_page("page.html", (750, 342), is_phone=True) as page:
        page.tap("#play")
        page.wait_for_text("left thumb")
        assert page.read("['view', 'touch'].map((id) => get(id).offsetWidth).concat(get('view').offsetHeight)") == [750, 750, 342]
        assert page.read("get('touch').firstElementChild.offsetHeight") >= 64
        left, right, thrust = (page.locate(f"[data-key={key}]") for key in "ADW")
        page.touch("touchStart", left, thrust)
        page.wait_for(f"{ATTEMPT}.keys === {W | A}")
        page.touch("touchMove", right, thrust)
        page.wait_for(f"{ATTEMPT}.keys === {W | D}")
        page.touch("touchEnd")
        page.wait_for(f"{ATTEMPT}.keys === 0")
        page.tap("#tools [data-do=pause]")
        page.wait_for_text("Paused")
        assert not re.search(r"\b[PR]\b|Enter", page.text()), page.text()
        page.tap("#pause [data-do=restart]")
        page.wait_for_screen("flight")

        # On the ground, and against the ceiling.
        for size in (750, 342), (342, 700):
            page.resize(*size, is_phone=True)
            page.run("player.obey('restart')")
            for runs in [], [[400, W]]:
                page.fly(runs)
                wait_for_frames(page)
                assert not page.run(IS_SHIP_HIDDEN), (size, runs)
        page.tap("#fullscreen")
        page.wait_for("document.fullscreenElement")


def test_a_gamepad_has_the_editors_buttons_and_pedals_do_nothing():
    export_box()
    with open_page("page.html") as page:
        page.run("""window.pad = { index: 1, id: 'pad', mapping: 'standard', axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({})) };
                    navigator.getGamepads = () => [{ index: 0, id: 'pedals', mapping: '', axes: [-1, 1], buttons: [] }, null, pad];""")

        def push(button, condition):
            page.run(f"pad.buttons[{button}].pressed = true")
            page.wait_for(condition)
            wait_for_frames(page)
            page.run(f"pad.buttons[{button}].pressed = false")
            wait_for_frames(page)

        push(0, "getScreen() === 'flight'")
        assert page.read(f"{ATTEMPT}.now.ticks") == 0
        page.run("pad.axes = [-1, -1]")
        push(7, f"{ATTEMPT}.keys === {W | A}")
        page.run("pad.axes = [0, -1]")
        page.wait_for(f"{ATTEMPT}.keys === 0")
        push(9, "getScreen() === 'pause'")
        push(3, f"getScreen() === 'flight' && {ATTEMPT}.now.ticks === 0")


def test_it_says_why_a_flight_fails():
    rules = {"preset": "tutorial"}
    export_pack([(BOX, {**BOX_SETTINGS, "rules": {**rules, **more}}) for more in [{"landing_speed": 0.0001}, {"landing_tilt": 0}, {"fuel_burn": 5}]] +
                [(BOX, {**BOX_SETTINGS, "version": 3, "objects": [{"role": "pickup", "x": 200, "y": 30}]}), (FIXTURES / "faults/no-spawn.png", BOX_SETTINGS),
                 (BOX, {**BOX_SETTINGS, "rules": {"preset": "drift"}})])
    cases = [(0, LANDING, r"Too fast to land: [\d.]+ px/s"), (1, LANDING, r"Too tilted to land: \d+°, and the limit is 0°"),
             (3, LANDING, "Not yet. Still to do: Pickups 0/1")]
    endings = [(2, [[900, W]], "Out of fuel"), (0, [[40, W], [104, A], [1500, 0]], "Tipped over"), (4, [[900, W]], "far outside the level")]
    with open_page("page.html") as page:
        for index, runs, message in cases:
            open_level(page, index)
            page.fly(runs)
            assert re.search(message, said := page.read("player.stage.coach.message")), said
        page.wait_for_text("max 4.5")

        # Without gravity, a ship that stops short hangs just over the goal.
        open_level(page, 5)
        cli("solve", "l5.png", "--first", "-o", "drift.keys")
        page.fly(cut(read_keys("drift.keys"), 0, -20))
        page.run(f"""const {{ attempt }} = player.stage;
                     const brake = (speed, against, along) => (speed > 0.015 ? against : speed < -0.015 ? along : 0);
                     for (let i = 0; i < 240; i++) attempt.tick(brake(attempt.now.velocity.x, {A}, {D}) | brake(attempt.now.velocity.y, {W}, {S}));""")
        page.wait_for_text("Not down yet")

        for index, runs, reason in endings:
            open_level(page, index)
            page.fly(runs)
            page.show_result()
            page.wait_for_text(reason)
        assert count_flights(page.take_text("send"), level="l2.png") == (1, 0, 0)


def test_guidance_can_be_turned_off_and_motion_reduced():
    image, settings = load_mission("switch")
    x, y = cli("info", image)["spawn"]
    settings["objects"][0].update(x=x + 70, y=y - 60)
    for options in [], ["--no-flyover", "--no-arrow", "--no-map", "--no-hints"]:
        export_pack([(image, settings)], *options)
        with open_page("page.html") as page:
            page.prefer(reduced_motion="reduce" if options else "no-preference")
            page.record_callouts()
            page.run("window.arrows = 0; drawArrow = () => window.arrows++")
            has_flyover = page.run_async("player.open(0).then(() => { arguments[0](Boolean(player.stage.flyover)); player.skip(); })")
            page.wait_for("player.stage.seconds > 0.5")
            has_particles = page.fly([[30, W]]) > 0
            shown = page.read("[!get('map').hidden, arrows > 0, callouts.includes('Touch this switch')]")
            assert [has_flyover, has_particles, *shown] == [not options] * 5


# ---- Flights that travel ----

def make_code(text):
    return "skrov1:" + base64.b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def test_a_link_is_raced_only_if_its_flight_lands():
    assert export_box("--time-to-beat", LANDING_FILE)["warnings"] == []
    with open_page("page.html#level=1") as page:
        page.wait_for_text("The designer’s time is 4.55 s")
        assert page.read("player.stage.ghosts.get('designer').length") == 274
        page.fly(LANDING)
        page.show_result()
        page.wait_for_text("You matched the designer’s time")
        link = page.take_text("share")
        assert count_flights(link) == (1, 1, 0)

        page.open(link)
        page.wait_for_text("Race the challenger’s ghost: 4.55 s")
        header = f"# hash: {page.read('LEVELS[0].hash')}\n# outcome: landed\n# ticks: 1\n"
        page.open("page.html#" + link.split("#")[1][:-9])
        page.wait_for_text("This link is damaged")
        assert page.read("getScreen()") == "title"
        for code, message in [(make_code(header + "60 W\n"), "does not land"), (make_code("# hash: 0\n60 W\n"), "not in this game"),
                              (make_code(header + "9999999 W\n"), "damaged"), (make_code(header + "1 W\n" * 3_000_000), "damaged"),
                              (make_code(header + "<b>\n"), "damaged"), ("skrov1:%", "damaged"), ("", "damaged")]:
            assert message in page.run_async("player.race(arguments[0]).then(arguments[1])", code), message
        page.take_text("race")
        page.command("Input.insertText", text=f"Beat this: {link} !")
        page.press(Keys.ENTER)
        page.wait_for_text("Race the challenger’s ghost: 4.55 s")


def test_stored_flights_are_kept_across_releases_tabs_and_pauses():
    export_box()
    with open_page("page.html#level=1") as page:
        # As the first release stored them: all of a level's under one key, with no ids.
        page.run("""const { name, hash } = LEVELS[0];
                    localStorage.setItem(`skrov-${hash}`, JSON.stringify([{ level: name, hash, outcome: 'landed', ticks: 273, runs: arguments[0] }]));""", LANDING)
        first, address = page.driver.current_window_handle, page.driver.current_url
        page.driver.switch_to.new_window("tab")
        page.open(address)
        assert page.read("player.stage.ghosts.get('best').length") == 274
        page.fly([[30, W]])
        page.press("r")
        page.driver.close()
        page.driver.switch_to.window(first)

        page.fly(LANDING[:3])
        page.press("p")
        early = page.take_text("send")
        page.press(Keys.ESCAPE + "p")
        page.fly(LANDING[3:])
        page.show_result()
        late = page.take_text("send")
    assert count_flights(early) == (3, 1, 0)
    assert count_flights(early, late) == (3, 2, 0)


def play_in_a_sandbox(page):
    """The frame has no gamepads, no storage and no downloads."""
    page.wait_for_text("Click to play")
    page.click("#view")
    page.wait_for("get('veil').hidden")
    page.hold(Keys.UP)
    page.wait_for(f"{ATTEMPT}.now.ticks > 3")
    page.release(Keys.UP)
    page.press("r")
    page.fly(LANDING)
    page.show_result()
    page.wait_for_text("does not keep your flights")
    code = page.take_text("send")
    page.click("#copy")
    page.wait_for_text("Copied.")
    assert count_flights(code) == (2, 1, 0)


def test_the_archive_runs_in_a_sandboxed_frame():
    export_pack([(BOX, BOX_SETTINGS)], output="game.zip")
    with zipfile.ZipFile("game.zip") as archive:
        assert archive.namelist() == ["index.html"]
        Path("page.html").write_bytes(archive.read("index.html"))
    Path("host.html").write_text(SANDBOX)
    with open_page("host.html", in_frame=True) as page:
        play_in_a_sandbox(page)
        page.driver.switch_to.default_content()
        assert all("amepad" in message for message in page.take_log())


def test_it_is_played_in_firefox():
    export_box()
    Path("host.html").write_text(SANDBOX)
    with start_firefox() as page:
        page.open("page.html")
        page.press(Keys.ENTER)
        page.wait_for_text("Land gently on the goal.")
        page.hold("wd")
        page.wait_for(f"{ATTEMPT}.keys === {W | D}")
        page.release("wd")
        page.press("p")
        page.wait_for_text("Paused")
        page.press("r")
        page.fly(LANDING)
        page.show_result()
        page.open(page.take_text("share"))
        page.wait_for_text("Race the challenger’s ghost: 4.55 s")
        page.open("host.html", in_frame=True)
        play_in_a_sandbox(page)


main("web", globals())
