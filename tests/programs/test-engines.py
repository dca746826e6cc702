#!/usr/bin/python3
"""Gives the exports to the programs that they are for."""
import json
import os
import shutil
from pathlib import Path
from xml.etree import ElementTree

from harness import FIXTURES, ROOT, Unavailable, cli, main, need, run

# A cave is the hard case: its floor is the inside of a ring. The spawn lies in its launch pad's top row.
CAVE = ROOT / "data/builtin/grotto-plain.png"
SLACK = 1.5  # pixels: the tolerance, and the skin that an engine keeps round its bodies


def outline_of(level):
    cli("export", level, "--to", "outline", "-o", "outline.json")
    return json.loads(Path("outline.json").read_text())


def assert_same_picture(picture, level):
    need("imagemagick", shutil.which("compare"))
    cli("render", level, "--view", "player", "-o", "expected.png")
    run("compare", "-metric", "AE", "-alpha", "off", picture, "expected.png", "null:")


def test_tiled_reads_the_polygons_and_draws_the_picture():
    need("tiled")
    level = FIXTURES / "conformance/rocks.png"
    outline = outline_of(level)
    cli("export", level, "--to", "tiled", "-o", "a&<b>.tmx")
    run("tiled", "--export-map", "json", "a&<b>.tmx", "map.json")
    layers = {layer["name"]: layer for layer in json.loads(Path("map.json").read_text())["layers"]}
    for kind in {shape["kind"] for shape in outline["shapes"]}:
        objects = layers["collision" if kind == "solid" else kind]["objects"]
        assert [[[o["x"] + p["x"], o["y"] + p["y"]] for p in o["polygon"]] for o in objects] == [
            piece for shape in outline["shapes"] if shape["kind"] == kind for piece in shape["pieces"]]
    [spawn] = layers["markers"]["objects"]
    assert (spawn["name"], spawn["point"], [spawn["x"], spawn["y"]]) == ("spawn", True, outline["spawn"])
    run("tmxrasterizer", "--show-layer", "picture", "a&<b>.tmx", "drawn.png")
    assert_same_picture("drawn.png", level)


def test_tiled_reads_objects_and_numbers_new_ones():
    need("tiled")
    cli("export", FIXTURES / "reported/rocks.png", "--to", "tiled", "-o", "a.tmx")
    run("tiled", "--export-map", "json", "a.tmx", "map.json")
    tiled = json.loads(Path("map.json").read_text())
    [rock] = next(layer for layer in tiled["layers"] if layer["name"] == "objects")["objects"]
    assert (rock["x"], rock["y"], tiled["tilesets"][0]["objectalignment"]) == (157, 53, "center")
    assert {"name": "health", "type": "float", "value": 100} in rock["properties"]
    assert tiled["nextobjectid"] == 1 + max(o["id"] for layer in tiled["layers"] for o in layer.get("objects", []))
    run("tmxrasterizer", "--show-layer", "objects", "a.tmx", "drawn.png")
    assert run("convert", "drawn.png", "-format", "%[fx:p{157,53}.a]", "info:") == "1"


def drop_ball_in_godot(dialect, script, import_pictures, godot):
    """Returns what the script found, having checked all that both versions share."""
    shutil.copy(CAVE, "cave.png")
    x, y = cli("info", "cave.png")["spawn"]
    Path("cave.skrov.json").write_text(json.dumps({"version": 1, "objects": [{"x": x, "y": y + 5, "vx": 1.5}]}))
    Path("game").mkdir()
    Path("game/project.godot").write_text("config_version=4\n" if dialect == "godot3" else "config_version=5\n")
    cli("export", "cave.png", "--to", dialect, "-o", "game/levels/cave.tscn")
    shutil.copy(Path(__file__).with_name(script), "game")
    run(*godot, "--path", "game", *import_pictures)
    output = run(*godot, "--path", "game", "--fixed-fps", "60", "-s", script)
    [result] = [json.loads(line) for line in output.splitlines() if line.startswith("{")]
    assert abs(result["x"] - x) < 1 and abs(result["y"] + 4 - y) <= SLACK, result
    assert sorted(set(result["entered"])) == ["Object1 Ball", "Object1 Ship", "Pad Ball", "Pad Ship"], result
    assert (result["width"], result["object"]) == (1200, [x, y + 5, 1.5]), result
    return result


def test_areas_report_only_visitors_in_godot_3():
    need("godot3-server")
    drop_ball_in_godot("godot3", "drop-ball.gd", ["-e", "-q"], ["godot3-server"])


def test_areas_report_only_visitors_in_godot_4():
    godot = os.environ.get("SKROV_GODOT4", "")
    if not shutil.which(godot):
        raise Unavailable("Godot 4")
    assert drop_ball_in_godot("godot", "drop-ball-4.gd", ["--import"], [godot, "--headless"])["is_sharp"]


def test_box2d_takes_every_piece_and_loop():
    need("libbox2d-dev", Path("/usr/include/box2d").exists())
    need("nlohmann-json3-dev", Path("/usr/include/nlohmann").exists())
    run("c++", "-Wall", "-Wextra", "-Werror", ROOT / "examples/box2d/drop-ball.cpp", "-lbox2d", "-o", "drop-ball")
    for level in FIXTURES / "slips/dither.png", FIXTURES / "conformance/quirks.png", CAVE:
        x, y = outline_of(level)["spawn"]
        for form in "pieces", "loops":
            rest_x, rest_y = map(float, run("./drop-ball", "outline.json", form).split())
            assert level != CAVE or (abs(rest_x - x) < 1 and abs(rest_y + 4 - y) <= SLACK), (rest_x, rest_y)


def test_svg_draws_the_very_pixels():
    need("librsvg2-bin", shutil.which("rsvg-convert"))
    level = FIXTURES / "faults/walled-off.png"
    cli("export", level, "--to", "svg", "--tolerance", "0", "-o", "level.svg")
    assert [group.get("id") for group in ElementTree.parse("level.svg").getroot()] == ["solid", "harmful", "pad", "goal"]
    run("rsvg-convert", "--background-color", "white", "level.svg", "-o", "drawn.png")
    x, y = cli("info", level)["spawn"]
    run("convert", "drawn.png", "-fill", "red", "-draw", f"point {x},{y}", "drawn.png")
    assert_same_picture("drawn.png", level)


main("engines", globals())
