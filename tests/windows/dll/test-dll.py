#!/usr/bin/python3
"""skrov-physics.dll under Wine. Takes the DLL, and the programs in the order of meson.build."""
import csv
import os
import re
import sys
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "programs"))
from harness import FIXTURES, ROOT, Unavailable, main, run  # noqa: E402

DLL, REPLAY, FLIGHTS, LINUX_FLIGHTS, MISSIONS, LINUX_MISSIONS = (Path(name).resolve() for name in sys.argv[1:])
PHYSICS = ROOT / "src/physics"
os.environ["WINEPATH"] = str(DLL.parent)


def write_pixels(name, picture):
    """Returns the picture's size."""
    image = Image.open(picture).convert("RGBA")
    Path(name).write_bytes(image.tobytes())
    return image.size


def check_flights(folder, count):
    flights = list(csv.DictReader((folder / "flights.csv").open()))
    assert len(flights) == count
    for flight in flights:
        sizes = write_pixels("art", folder / flight["level"]) + write_pixels("ship", folder / flight["ship"])
        mask = folder / flight["level"].replace(".png", "_masked.png")
        Path("mask").unlink(missing_ok=True)
        if mask.exists():
            write_pixels("mask", mask)
        holds = re.findall(r"^(\d+) *([WASD]*)", (folder / f"{flight['name']}.keys").read_text(), re.M)
        Path("keys").write_bytes(b"".join(bytes([sum(1 << "WASD".index(key) for key in keys)]) * int(ticks) for ticks, keys in holds))
        ending = run("wine", REPLAY, flight["rules"], *sizes).split()
        assert ending == [flight["outcome"], flight["ticks"]], (flight, ending)


def test_conformance_flights_end_as_recorded():
    check_flights(FIXTURES / "conformance", 21)


def test_spacerace_flights_end_as_recorded():
    folder = Path(os.environ.get("SKROV_TEST_DATA", "/nowhere"), "spacerace")
    if not folder.is_dir():
        raise Unavailable("SKROV_TEST_DATA")
    check_flights(folder, 4)


def test_swept_flights_have_the_same_bits_as_on_linux():
    assert run("wine", FLIGHTS) == run(LINUX_FLIGHTS)


def test_missions_have_the_same_bits_as_on_linux():
    output = run("wine", MISSIONS)
    assert output == run(LINUX_MISSIONS)
    assert all(int(done) >= 10 for done in output.split()[1:]), output


def test_it_has_the_games_sine_and_needs_nothing_but_windows():
    tables = run("x86_64-w64-mingw32-objdump", "-p", DLL)
    imports = {name.lower(): set(re.findall(r"(\w+)\n", rows)) for name, rows in re.findall(r"DLL Name: (\S+)\n.*\n((?:.+\n)+)", tables)}
    assert imports.pop("api-ms-win-crt-math-l1-1-0.dll") == {"sin", "cos", "sinf", "cosf"}
    assert set(imports) == {"kernel32.dll", "msvcrt.dll"}, set(imports)


def test_it_exports_just_what_its_header_declares():
    exported = re.findall(r"^\t\[ *\d+\] (\w+)$", run("x86_64-w64-mingw32-objdump", "-p", DLL), re.M)
    declared = re.findall(r"^SKROV_API .*?(skrov_\w+)\(", (PHYSICS / "skrov-physics.h").read_text(), re.M)
    assert sorted(exported) == sorted(declared), set(exported) ^ set(declared)


main("dll", globals())
