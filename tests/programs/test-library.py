#!/usr/bin/python3
"""Each way in which a game can take libskrov-physics."""
import os
import re
from pathlib import Path

from harness import FIXTURES, ROOT, cli, main, need, run

PHYSICS = ROOT / "src/physics"
SOURCES = sorted(PHYSICS.glob("*.c"))
STRICT = ["-Wall", "-Wpedantic", "-Werror", f"-I{PHYSICS}"]
LEVEL, SHIP = FIXTURES / "conformance/box.png", FIXTURES / "conformance/dart.png"

# A change of this changes every swept flight that anyone has saved.
LONG_FLIGHTS = "84e6b868\n"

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


def solve():
    """The keys of a swept landing, a byte for each tick."""
    cli("solve", LEVEL, "--ship", SHIP, "--rules", "swept", "--first", "-o", "land.keys")
    holds = re.findall(r"^(\d+) *([WASD-]*)", Path("land.keys").read_text(), re.M)
    return b"".join(bytes([sum(1 << "WASD".index(key) for key in keys.strip("-"))]) * int(ticks) for ticks, keys in holds)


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
    keys = solve()
    Path("keys").write_bytes(keys)
    run("cc", "-shared", "-fPIC", Path(__file__).with_name("sdl-keyboard.c"), *flags, "-o", "keyboard.so")
    output = run("env", "SDL_VIDEODRIVER=dummy", "LD_PRELOAD=./keyboard.so", "./lander", LEVEL, SHIP)
    assert output == f"landed after {len(keys)} ticks\n", output


def test_the_csharp_binding_lands():
    need("mcs")
    need("convert")
    build_shared()
    run("mcs", "-warnaserror", ROOT / "bindings/csharp/SkrovPhysics.cs", Path(__file__).with_name("Fly.cs"), "-out:Fly.exe")
    keys = solve()
    Path("keys").write_bytes(keys)
    sizes = []
    for name, picture in [("level", LEVEL), ("ship", SHIP)]:
        run("convert", picture, "-depth", "8", f"rgba:{name}")
        sizes += run("identify", "-format", "%w %h", picture).split()
    output = run("mono", "Fly.exe", *sizes)
    assert output == f"Landed {len(keys)} 96 64 64 0.3\n", output


main("library", globals())
