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


NASTY = 'a "b" \\n <&> ]]> \'c\'\n[node name="x"]\t%s åЖ😀'
FIELDS = {"note": NASTY, NASTY: 1.5, "count": -3, "huge": 1e20, "fine": 0.1 + 0.2, "armed": True, "digits": "12", "role": "boss"}
PRINTED_FIELDS = {**FIELDS, "fine": 0.3}  # Tiled and Godot print at most 15 digits
LOOP = [[700.5, 80], [900, 80], [800, 150.25]]
MISSION = [
    {"id": "lever", "role": "switch", "x": 90, "y": 100, "opens": [NASTY, "a/b"], "ticks": 90},
    {"id": NASTY, "role": "door", "x": 590, "y": 265, "body": {"shape": "box", "width": 12, "height": 140}, "cycle": [120, 60], "phase": 7},
    {"id": "saw", "type": NASTY, "fields": FIELDS, "path": {"points": LOOP, "speed": 0.8, "pause": 30, "repeat": "loop"}},
    {"id": "a:b", "role": "pickup", "x": 300, "y": 110, "required": False, "score": 100, "path": {"points": [[300, 110], [300, 200]]}},
    {"id": "a/b", "role": "door", "x": 200, "y": 200},
    {"role": "checkpoint", "x": 400, "y": 200, "path": {"points": [[400, 200]]}},
    {"id": "Object6", "role": "checkpoint", "x": 500, "y": 200, "finish": True, "fields": {"bell": "\a"}},
]
# What each format must say of those objects, besides their ids.
MISSION_KEYS = [
    {"role": "switch", "ticks": 90},
    {"role": "door", "open": 120, "shut": 60, "phase": 7},
    {"role": "hazard", "type": NASTY, "health": 100},
    {"role": "pickup", "required": False, "score": 100, "fuel": 0, "max_speed": 0},
    {"role": "door", "open": 0},
    {"role": "checkpoint", "number": 1, "finish": False},
    {"role": "checkpoint", "number": 2, "finish": True},
]


def write_mission():
    shutil.copy(FIXTURES / "missions/switch.png", "mission.png")
    Path("mission.skrov.json").write_text(json.dumps({"version": 3, "objects": MISSION}))
    return "mission.png"


def assert_mission_keys(objects):
    assert [found.get("id") for found in objects] == [item.get("id") for item in MISSION], objects
    for found, wanted in zip(objects, MISSION_KEYS):
        assert {key: found.get(key) for key in wanted} == wanted, found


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


def test_tiled_reads_a_mission():
    need("tiled")
    assert cli("export", write_mission(), "--to", "tiled", "-o", "a.tmx")["warnings"] == []
    run("tiled", "--export-map", "json", "a.tmx", "map.json")
    tiled = json.loads(Path("map.json").read_text())
    layers = {layer["name"]: layer.get("objects", []) for layer in tiled["layers"]}
    by_id = {item["id"]: item for layer in layers.values() for item in layer}
    assert sorted(by_id) == list(range(1, tiled["nextobjectid"])) and tiled["nextlayerid"] == len(layers) + 1

    def read(item):
        return {p["name"]: by_id[p["value"]] if p["type"] == "object" else p["value"] for p in item["properties"]}

    objects = layers["objects"]
    lever, _, saw, gem, _, _, finish = keys = [read(item) for item in objects]
    assert_mission_keys(keys)
    assert [item["type"] for item in objects[:3]] == ["switch", "door", NASTY]
    assert [objects[1][key] for key in ("name", "x", "y", "width", "height")] == [NASTY, 590, 265, 12, 140]
    assert [lever["opens_1"], lever["opens_2"]] == [objects[1], objects[4]]
    assert {name: saw["field_role" if name == "role" else name] for name in FIELDS} == PRINTED_FIELDS, saw
    assert finish["bell"] == "\ufffd"
    assert [[saw["path"]["x"] + p["x"], saw["path"]["y"] + p["y"]] for p in saw["path"]["polygon"]] == LOOP
    assert read(saw["path"]) == {"speed": 0.8, "pause": 30, "repeat": "loop"}
    assert gem["path"]["polyline"] == [{"x": 0, "y": 0}, {"x": 0, "y": 90}]


def test_the_outline_and_the_svg_hold_a_mission():
    objects = outline_of(write_mission())["objects"]
    assert_mission_keys(objects)
    assert (objects[0]["opens"], objects[0]["sprite"], objects[1]["cycle"]) == ([NASTY, "a/b"], "builtin:switch", [120, 60])
    assert (objects[2]["fields"], objects[2]["path"]) == (FIELDS, MISSION[2]["path"])

    cli("export", "mission.png", "--to", "svg", "-o", "level.svg")
    groups = {group.get("id"): group for group in ElementTree.parse("level.svg").getroot()}
    texts = "data-id", "data-role", "data-type"
    objects = [{key[5:]: value if key in texts else json.loads(value) for key, value in item.items() if key.startswith("data-")}
               for item in groups["objects"]]
    assert_mission_keys(objects)
    assert (objects[0]["opens"], objects[2]["fields"]) == ([NASTY, "a/b"], FIELDS)
    assert [groups["paths"][0].get(key) for key in ("data-object", "points")] == ["2", "700.5,80 900,80 800,150.25"]


def assert_godot_read_the_mission(objects):
    lever, gate, saw, gem, door, first, finish = objects
    assert_mission_keys([item["meta"] for item in objects])
    assert [item["name"] for item in (lever, saw, gem, door, first, finish)] == ["lever", "saw", "a_b", "Object5", "Object6", "Object7"]
    assert (lever["opens"], gate["picture"]) == ([NASTY, "a/b"], [-6, -70, 12, 140])
    assert saw["meta"]["fields"] == PRINTED_FIELDS and finish["rings"], saw
    assert (saw["points"], saw["path"]) == (LOOP + LOOP[:1], {"speed": 0.8, "pause": 30, "repeat": "loop"})
    assert (gem["points"], gem["length"]) == ([[300, 110], [300, 200]], 90)


def drop_ball_in_godot(dialect, script, import_pictures, godot):
    """Returns what the script found, having checked all that both versions share."""
    shutil.copy(CAVE, "cave.png")
    x, y = cli("info", "cave.png")["spawn"]
    Path("cave.skrov.json").write_text(json.dumps({"version": 1, "objects": [{"x": x, "y": y + 5, "vx": 1.5}]}))
    Path("game").mkdir()
    Path("game/project.godot").write_text("config_version=4\n" if dialect == "godot3" else "config_version=5\n")
    cli("export", "cave.png", "--to", dialect, "-o", "game/levels/cave.tscn")
    cli("export", write_mission(), "--to", dialect, "-o", "game/levels/mission.tscn")
    shutil.copy(Path(__file__).with_name(script), "game")
    run(*godot, "--path", "game", *import_pictures)
    output = run(*godot, "--path", "game", "--fixed-fps", "60", "-s", script)
    [result] = [json.loads(line) for line in output.splitlines() if line.startswith("{")]
    assert abs(result["x"] - x) < 1 and abs(result["y"] + 4 - y) <= SLACK, result
    assert sorted(set(result["entered"])) == ["Object1 Ball", "Object1 Ship", "Pad Ball", "Pad Ship"], result
    assert (result["width"], result["object"]) == (1200, [x, y + 5, 1.5]), result
    assert_godot_read_the_mission(result["mission"])
    return result


def test_godot_3_reads_areas_and_a_mission():
    need("godot3-server")
    drop_ball_in_godot("godot3", "drop-ball.gd", ["-e", "-q"], ["godot3-server"])


def test_godot_4_reads_areas_and_a_mission():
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
