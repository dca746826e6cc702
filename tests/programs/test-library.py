#!/usr/bin/python3
"""Each way in which a game can take libskrov-physics."""
import json
import os
import re
import shutil
import struct
from pathlib import Path

from harness import FIXTURES, ROOT, cli, main, need, run

PHYSICS = ROOT / "src/physics"
SOURCES = sorted(PHYSICS.glob("*.c"))
STRICT = ["-Wall", "-Wpedantic", "-Werror", f"-I{PHYSICS}"]
LEVEL, SHIP = FIXTURES / "conformance/box.png", FIXTURES / "conformance/dart.png"

# A change of this changes every swept flight that anyone has saved.
LONG_FLIGHTS = "84e6b868\n"

# The SDL example has the first four objects, and FlyMission.cs all of them.
VAULT = [
    {"id": "lever", "role": "switch", "x": 90, "y": 100, "opens": ["gate"], "ticks": 1200},
    {"id": "gate", "role": "door", "x": 590, "y": 265, "body": {"shape": "box", "width": 12, "height": 140}},
    {"id": "gem", "role": "pickup", "x": 270, "y": 210, "score": 100, "fuel": 100},
    {"id": "saw", "damage_to_ship": -1, "path": {"points": [[700, 80], [900, 80], [800, 150]], "speed": 0.8, "pause": 30, "repeat": "loop"}},
    {"id": "first", "role": "checkpoint", "x": 400, "y": 370},
    {"id": "second", "role": "checkpoint", "x": 750, "y": 336},
    {"id": "pad", "role": "bonus", "x": 890, "y": 485, "score": 50},
    {"id": "mist", "x": 680, "y": 265, "damage_to_ship": 0.125, "repel": False},
]
SKIFF = ROOT / "data/builtin/skiff.png"

RUN_WASI = """
const wasi = new (require('wasi').WASI)({version: 'preview1'});
WebAssembly.instantiate(require('fs').readFileSync('flights'), {wasi_snapshot_preview1: wasi.wasiImport})
  .then(({instance}) => wasi.start(instance));
"""


def build_flights(*compiler):
    need(compiler[0])
    run(*compiler, "-std=c17", "-ffp-contract=off", *STRICT, ROOT / "tests/physics/long-flights.c", *SOURCES, "-lm", "-o", "flights")


def build_shared():
    run("cc", "-std=c17", "-shared", "-fPIC", *SOURCES, "-lm", "-o", "libskrov-physics.so")
    os.environ["LD_LIBRARY_PATH"] = os.getcwd()
    return ["-L.", "-lskrov-physics"]


def write_keys(replay):
    """Fills the file "keys" with a byte for each tick, and returns how many there are."""
    holds = re.findall(r"^(\d+) *([WASD-]*)", Path(replay).read_text(), re.M)
    return Path("keys").write_bytes(b"".join(bytes([sum(1 << "WASD".index(key) for key in keys.strip("-"))]) * int(ticks) for ticks, keys in holds))


def solve():
    """Writes the keys of a swept landing."""
    cli("solve", LEVEL, "--ship", SHIP, "--rules", "swept", "--first", "-o", "land.keys")
    return write_keys("land.keys")


def fly_vault(objects):
    """Writes the keys of a landing in the example's level, and returns what the command line makes of them."""
    shutil.copy(ROOT / "examples/sdl/vault.png", ".")
    boxes = [{"body": {"shape": "box", "width": 24, "height": 24}, **item} for item in objects]
    Path("vault.skrov.json").write_text(json.dumps({"version": 3, "rules": {"preset": "swept"}, "objects": boxes}))
    write_keys(FIXTURES / "missions/switch.keys")
    return cli("fly", "vault.png", "--keys", FIXTURES / "missions/switch.keys")


def run_csharp(program, level, ship):
    run("mcs", "-warnaserror", ROOT / "bindings/csharp/SkrovPhysics.cs", Path(__file__).with_name(program), "-out:Fly.exe")
    sizes = []
    for name, picture in [("level", level), ("ship", ship)]:
        run("convert", picture, "-depth", "8", f"rgba:{name}")
        sizes += run("identify", "-format", "%w %h", picture).split()
    return run("mono", "Fly.exe", *sizes)


def test_the_bits_are_the_same_with_gcc_and_clang():
    for compiler in ["gcc", "clang"]:
        for optimisation in [["-O0"], ["-O3", "-march=native"]]:
            build_flights(compiler, *optimisation)
            assert run("./flights") == LONG_FLIGHTS, (compiler, optimisation)


def test_the_bits_are_the_same_with_musl():
    build_flights("musl-gcc", "-O2", "-static")
    assert run("./flights") == LONG_FLIGHTS


def test_the_bits_are_the_same_in_webassembly():
    need("node")
    build_flights("clang", "--target=wasm32-wasi", "-O2")
    assert run("node", "--experimental-wasi-unstable-preview1", "-e", RUN_WASI) == LONG_FLIGHTS


def test_a_subproject_needs_no_other_package():
    Path("subprojects").mkdir()
    Path("subprojects/skrov").symlink_to(ROOT)
    Path("meson.build").write_text("""project('game', 'c')
executable('game', 'game.c', dependencies: dependency('skrov-physics', fallback: 'skrov'))""")
    Path("game.c").write_text("#include <skrov-physics.h>\n#include <stdio.h>\nint main(void) { puts(skrov_physics_version()); }")
    run("env", "PKG_CONFIG_LIBDIR=/nowhere", "meson", "setup", "build")
    run("ninja", "-C", "build", "game")
    assert run("build/game").strip() in run(os.environ["SKROV_CLI"], "--version").split()


def test_keys_combine_in_cpp():
    need("g++")
    Path("game.cpp").write_text("""#include <skrov-physics.h>
static_assert((SKROV_KEY_W | SKROV_KEY_A) == 3, "");
void step(SkrovFlight *flight, SkrovWorld *world) {
    SkrovKeys keys = SKROV_KEY_W | SKROV_KEY_A;
    keys |= SKROV_KEY_D;
    skrov_flight_step(flight, world, keys & SKROV_KEY_W ? keys : SKROV_KEY_NONE);
}""")
    run("g++", "-std=c++11", *STRICT, "-c", "game.cpp")


def test_the_sdl_game_lands():
    need("libsdl2-image-dev", Path("/usr/include/SDL2/SDL_image.h").exists())
    flags = run("pkg-config", "--cflags", "--libs", "SDL2_image").split()
    run("cc", "-std=c17", *STRICT, ROOT / "examples/sdl/lander.c", *flags, *build_shared(), "-o", "lander")
    ticks = solve()
    run("cc", "-shared", "-fPIC", Path(__file__).with_name("sdl-keyboard.c"), *flags, "-o", "keyboard.so")
    lander = ["env", "SDL_VIDEODRIVER=dummy", "LD_PRELOAD=./keyboard.so", "./lander"]
    output = run(*lander, LEVEL, SHIP)
    assert output == f"landed after {ticks} ticks\n", output

    native = fly_vault(VAULT[:4])
    output = run(*lander, "vault.png", SKIFF, "--mission").splitlines()
    assert output == ["gem", "lever", f"landed after {native['ticks']} ticks", "score 100"], output


def test_the_csharp_binding_lands():
    need("mcs")
    need("convert")
    build_shared()
    ticks = solve()
    output = run_csharp("Fly.cs", LEVEL, SHIP)
    assert output == f"Landed {ticks} 96 64 64 0.3\n", output

    native = fly_vault(VAULT)
    numbers = native["x"], native["fuel"], native["shield"], native["objects"][3]["x"]
    assert native["done"] == ["first", "gem", "lever", "second", "pad"] and native["shield"] < 100, native
    output = run_csharp("FlyMission.cs", "vault.png", SKIFF).splitlines()
    assert output == [f"Landed {native['ticks']} 150 0 2", " ".join(native["done"]), " ".join(struct.pack("f", n).hex() for n in numbers),
                      "False True False False True goal mist:False:680"], output


main("library", globals())
