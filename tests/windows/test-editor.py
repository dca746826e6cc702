#!/usr/bin/python3
"""Drives the editor from $SKROV_ZIP under Wine, by mouse and keys, and leaves pictures of it in $SKROV_SCREENSHOTS.
Takes the DLL that stands in for a keyboard layout, and the program that stands in for a logout."""
import atexit
import json
import math
import os
import shutil
import struct
import subprocess
import sys
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "programs"))
from harness import FIXTURES, main, run  # noqa: E402

LAYOUT, LOG_OUT = (Path(name).resolve() for name in sys.argv[1:])
SCREENSHOTS = Path(os.environ["SKROV_SCREENSHOTS"])
LOG = SCREENSHOTS / "editor.log"
PREFIX = Path.home() / "wine"
DRIVE = PREFIX / "drive_c"
PROGRAMS = DRIVE / "Hämtade filer/Загрузки"
LEVEL = DRIVE / "Mina banor/Пещера å.png"
CONTENT = DRIVE / "SpaceRace/Content"
W_POSITION, D_POSITION = 25, 40  # X11's keycodes


def windows_name(path):
    return "C:\\" + str(path.relative_to(DRIVE)).replace("/", "\\")


def start_wine():
    """A Windows of its own, with nothing of the build on its path. Returns the folder of Skrov's own files."""
    os.environ["WINEPREFIX"] = str(PREFIX)
    for name in ["WINEPATH", "G_DEBUG", "GDK_BACKEND", "GDK_DEBUG", "GSK_RENDERER", "GSETTINGS_BACKEND",
                 "DBUS_SESSION_BUS_ADDRESS", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"]:
        os.environ.pop(name, None)
    os.environ["LC_ALL"] = "C.UTF-8"
    os.environ["WINEDLLOVERRIDES"] = os.environ["WINEDLLOVERRIDES"].replace(";explorer.exe=", "")
    PREFIX.mkdir()
    atexit.register(subprocess.run, ["wineserver", "--kill"])
    # Wine's own font for messages does not exist, and GTK then draws no text.
    font = struct.pack("<5i8B64s", -12, 0, 0, 0, 400, *[0] * 8, "DejaVu Sans".encode("utf-16-le"))
    layouts = r"HKLM\System\CurrentControlSet\Control\Keyboard Layouts\00000409"
    for command in [["wineboot"],
                    ["reg", "add", r"HKCU\Control Panel\Desktop\WindowMetrics", "/v", "MessageFont", "/t", "REG_BINARY", "/d", font.hex(), "/f"],
                    ["reg", "add", layouts, "/v", "Layout File", "/d", "kbdus.dll", "/f"]]:
        subprocess.run(["wine", *command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    shutil.copy(LAYOUT, DRIVE / "windows/system32/kbdus.dll")
    zipfile.ZipFile(os.environ["SKROV_ZIP"]).extractall(PROGRAMS)
    return next(DRIVE.glob("users/*/AppData/Local")) / "skrov"


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            screenshot(f"failure-{time.monotonic():.0f}")
            raise TimeoutError
        time.sleep(0.2)
    return result


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True).stdout.strip()


def find_window(name):
    """The id of a window whose title matches a regular expression, or nothing."""
    return xdotool("search", "--onlyvisible", "--name", name).partition("\n")[0]


def wait_for_window(name):
    window = wait_for(lambda: find_window(name))
    wait_until_still()
    return window


def wait_until_saved():
    wait_for(lambda: find_window(f"^{LEVEL.name}"))


def wait_until_still():
    """Until the screen has not changed for a second."""
    seen = [None]

    def is_still():
        time.sleep(0.8)
        seen.append(subprocess.check_output(["import", "-window", "root", "rgb:-"]))
        return seen.pop(0) == seen[0]
    wait_for(is_still)


def screenshot(name):
    SCREENSHOTS.mkdir(exist_ok=True)
    run("import", "-window", "root", SCREENSHOTS / f"{name}.png")


def press(*keys):
    xdotool("key", "--delay", 150, *keys)


def click(window, x, y):
    xdotool("mousemove", "--window", window, x, y, "sleep", 0.3, "click", 1)
    wait_until_still()


def paint():
    """Draws a stroke of wall across the air of the level."""
    window = wait_for_window(LEVEL.name)
    press("b")
    xdotool("mousemove", "--window", window, 450, 300, "sleep", 0.3, "mousedown", 1)
    for x in range(470, 600, 20):
        xdotool("sleep", 0.05, "mousemove", "--window", window, x, 300)
    xdotool("sleep", 0.1, "mouseup", 1)
    wait_for(lambda: find_window("•"))


def assert_centred(dialog, parent):
    def find_middle(window):
        place = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", window).split())
        return int(place["X"]) + int(place["WIDTH"]) / 2, int(place["Y"]) + int(place["HEIGHT"]) / 2
    assert math.dist(find_middle(dialog), find_middle(parent)) < 10


def answer_file_dialog(name, path):
    wait_for(lambda: find_window(name))
    time.sleep(1.5)
    press("Home", "shift+End")
    xdotool("type", "--delay", 60, windows_name(path))
    press("Return")


def program(name):
    return next(PROGRAMS.glob(f"*/{name}.exe"))


def info(level):
    return json.loads(run("wine", program("skrov-cli"), "info", windows_name(level), "--json"))


def start_afresh():
    for folder in [LEVEL.parent, OWN_FILES]:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    shutil.copy(FIXTURES / "conformance/box.png", LEVEL)


@contextmanager
def editor(*arguments, **variables):
    """Ends by killing the editor, unless it has ended."""
    with subprocess.Popen(["wine", program("skrov"), *arguments], env={**os.environ, **variables},
                          stdout=subprocess.DEVNULL, stderr=LOG.open("a")) as process:
        try:
            yield process
        finally:
            process.kill()
    wait_for(lambda: not find_window("Skrov"))


def test_a_level_is_opened_painted_and_saved():
    start_afresh()
    before = info(LEVEL)["solid"]
    with editor(windows_name(LEVEL).upper()) as process:
        wait_for_window(LEVEL.name)
        screenshot("opened")
        paint()
        press("ctrl+s")
        wait_until_saved()
        wait_until_still()
        screenshot("saved")
        press("ctrl+q")
        assert process.wait(60) == 0
    assert os.listdir(LEVEL.parent) == [LEVEL.name]
    assert info(LEVEL)["solid"] > before + 100
    assert "recent-files=['file:///C:/Mina%20banor/" in (OWN_FILES / "settings.ini").read_text()
    assert not list(OWN_FILES.glob("recovery/*"))


def test_a_held_file_is_named_and_the_work_is_kept():
    start_afresh()
    before = LEVEL.read_bytes()
    with editor(windows_name(LEVEL)):
        paint()
        # It has the file open for as long as it waits for a line.
        (DRIVE / "hold.bat").write_text('@for %%f in (*.png) do @set /p line= 2>>"%%f"\r\n')
        with subprocess.Popen(["wine", "cmd", "/c", r"C:\hold.bat"], cwd=LEVEL.parent, stdin=subprocess.PIPE,
                              stdout=subprocess.DEVNULL) as holder:
            time.sleep(3)
            press("ctrl+s")
            wait_for(lambda: "another program has the file open" in LOG.read_text())
            wait_until_still()
            screenshot("held")
            assert LEVEL.read_bytes() == before
            holder.communicate(b"\n")
        press("Escape")
        wait_until_still()
        press("ctrl+s")
        wait_until_saved()
    assert LEVEL.read_bytes() != before


def fly(name):
    """Returns the keys of a flight by the keys that are W and D on a US keyboard."""
    start_afresh()
    (OWN_FILES / "settings.ini").write_text("[Skrov]\nkeys={'win.save-replay': 'F12'}\n")
    with editor(windows_name(LEVEL)):
        wait_for_window(LEVEL.name)
        press("F5")
        xdotool("sleep", 1, "keydown", W_POSITION, "sleep", 0.7, "keydown", D_POSITION, "sleep", 0.3, "keyup", D_POSITION)
        screenshot(name)
        xdotool("keyup", W_POSITION, "sleep", 0.3)
        press("Escape", "F12")
        answer_file_dialog("replay", DRIVE / f"{name}.keys")
        wait_for((DRIVE / f"{name}.keys").exists)
    return [line.split()[1] for line in (DRIVE / f"{name}.keys").read_text().splitlines() if line[:1].isdigit()]


def test_keys_steer():
    assert [keys for keys in fly("flying") if keys != "-"] == ["W", "WD", "W"]


def test_keys_steer_by_their_position_on_azerty():
    # The server forgets a layout at the first key of xdotool's keyboard.
    press("Shift_L")
    run("setxkbmap", "fr")
    try:
        assert [keys for keys in fly("azerty") if keys != "-"] == ["W", "WD", "W"]
    finally:
        run("setxkbmap", "us")


def recover():
    before = info(LEVEL)["solid"]
    with editor():
        dialog = wait_for_window("Recover")
        screenshot("recovery")
        assert_centred(dialog, find_window("^Skrov$"))
        click(dialog, 700, 157)
        wait_for_window(LEVEL.name)
        press("ctrl+s")
        wait_until_saved()
    assert info(LEVEL)["solid"] > before + 100


def test_work_is_recovered_after_a_kill():
    start_afresh()
    with editor(windows_name(LEVEL)):
        paint()
        wait_for(lambda: list(OWN_FILES.glob("recovery/*/note.ini")))
    recover()


def test_work_is_recovered_after_a_logout():
    start_afresh()
    with editor(windows_name(LEVEL)) as process:
        paint()
        run("wine", LOG_OUT)
        assert process.wait(60) == 0
    recover()


def test_a_level_is_exported_to_spacerace():
    start_afresh()
    CONTENT.mkdir(parents=True)
    (CONTENT / "Content.mgcb").write_bytes(b"/platform:Windows\r\n")
    with editor(windows_name(LEVEL)):
        wait_for_window(LEVEL.name)
        press("ctrl+e")
        dialog = wait_for_window("^Export$")
        assert_centred(dialog, find_window(LEVEL.name))
        click(dialog, 260, 97)
        press("Down", "Return")
        wait_until_still()
        click(dialog, 260, 211)
        answer_file_dialog("Export to", CONTENT)
        wait_for(lambda: not find_window("Export to"))
        wait_until_still()
        screenshot("export")
        click(dialog, 428, 27)
        wait_for((CONTENT / "level01_masked.png").exists)
        wait_until_still()
        screenshot("exported")
    assert info(CONTENT / "level01.png")["solid"] == info(LEVEL)["solid"]
    assert b"/build:level01.png\r\n" in (CONTENT / "Content.mgcb").read_bytes()


def test_the_translations_are_there():
    start_afresh()
    with editor(windows_name(LEVEL), LANGUAGE="ru"):
        wait_for_window(LEVEL.name)
        press("ctrl+e")
        wait_for_window("^Экспорт")
        screenshot("russian")


shutil.rmtree(SCREENSHOTS, ignore_errors=True)
SCREENSHOTS.mkdir()
OWN_FILES = start_wine()
main("editor", globals())
