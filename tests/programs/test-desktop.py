#!/usr/bin/python3
"""The editor with what a desktop has: a screen reader's bus, a settings portal, and Wayland."""
import contextlib
import json
import re
import shutil
from pathlib import Path

from desktop import Editor, Gio, GLib, children, descendants, get_bus, start, wait_for
from harness import FIXTURES, main, need, run

# GTK gives a tooltip as the description.
WITH_TOOLTIPS = {"push button", "toggle button", "check box", "radio button", "combo box", "spin button", "slider",
                 "text", "entry", "page tab"}
CONTROLS = WITH_TOOLTIPS | {"list item", "menu item", "check menu item", "radio menu item", "level bar", "progress bar"}

DIALOGS = {
    "new": "New level", "generate": "Generate a level", "new-pack(true)": "Generate a pack",
    "export": "Export", "resize": "Resize", "scale": "Scale", "choose-game": "game", "edit-profile": "profile",
    "inspector": "Hull inspector", "shortcuts": "Keyboard shortcuts", "preferences": "Preferences",
    "propose(1)": "harder",
}
PROFILE = {"version": 1, "name": "Boxes", "files": {"terrain": "{name}.png"}, "kinds": [
    {"id": "air", "colour": "FFFFFF"}, {"id": "wall", "colour": "000000", "solid": True, "harmful": True},
    {"id": "pad", "colour": "00FF00", "solid": True}, {"id": "goal", "colour": "0000FF", "goal": True},
    {"id": "start", "colour": "FF0000", "spawn": True}]}


class Names:
    """Gathers the names of controls. GTK gives one that has none the name of its class."""

    def __init__(self):
        self.known, self.faults, self.count = set(), [], 0

    def check(self, window):
        waiting = [window]
        while waiting:
            node = waiting.pop()
            # A widget may go while it is being read.
            with contextlib.suppress(GLib.Error):
                role = None if node.path in self.known else node.get_role_name()
                if role in CONTROLS or role in (None, "label", "image"):
                    self.known.add(node.path)
                if role in CONTROLS:
                    self.check_control(window, node)
                if role not in (None, "label", "image"):
                    waiting += children(node)

    def check_control(self, window, node):
        self.count += 1
        name = node.get_name()
        # An underscore is the mark of a mnemonic, unless it is in a path.
        if re.fullmatch(r"\s*|(Gtk|Skrov)[A-Z]\w+|(.+) \2|[^/]*_[^/]*", name):
            self.faults.append(f"{window.get_name()}: {node.get_role_name()} “{name}”: {node.get_description()}")
        elif node.get_role_name() in WITH_TOOLTIPS and not node.get_description():
            self.faults.append(f"{window.get_name()}: {node.get_role_name()} “{name}” has no tooltip")

    def finish(self, least):
        assert not self.faults, "\n" + "\n".join(self.faults)
        assert self.count > least, self.count


def copy_level():
    shutil.copy(FIXTURES / "conformance/box.png", ".")
    return "box.png"


def test_every_control_of_the_editor_has_a_name():
    names = Names()
    with Editor(copy_level()) as editor:
        window = editor.window("box.png")
        # GTK shows a screen reader all of the pages at once, but nothing that is hidden.
        editor.widget("box.png", "Difficulty ")
        for page in "concerns pilots medals route ship look objects rules flight checks".split():
            editor.activate(f"page::{page}")
            names.check(window)
        for actions in [["add-object", "target::both", "tool::brush", "fly", "step(1)"], ["tool::select"]]:
            for action in actions:
                editor.activate(action)
            names.check(window)
        editor.end()
    with Editor() as editor:
        names.check(editor.window("Recover"))
        editor.close(editor.window("Recover"))
        names.check(editor.window("Skrov"))
    names.finish(120)


def test_every_control_of_the_dialogs_has_a_name():
    names = Names()
    need("imagemagick", shutil.which("convert") is not None)
    # A few flat hues and no markers, so that the import dialog asks what each colour means.
    run("convert", "-size", "100x100", "xc:white", "xc:brown", "xc:orange", "+append", "BMP3:map.bmp")
    Path("a.skrov-game.json").write_text(json.dumps(PROFILE))
    Path("a.skrov-pack.json").write_text(json.dumps({"version": 1, "title": "Pack", "levels": [copy_level()]}))
    with Editor("box.png", "--game", "a.skrov-game.json") as editor:
        def check_dialog(title):
            dialog = editor.window(title)
            names.check(dialog)
            editor.close(dialog)

        editor.window("box.png")
        for action, title in DIALOGS.items():
            editor.activate(action)
            check_dialog(title)
        editor.open("map.bmp")
        editor.press("Import map.bmp?", "Import…")
        # Its colours, each with its share, are listed a moment later.
        wait_for(lambda: any(each.get_name().endswith(" %") for each in descendants(editor.window("Import a picture"))))
        check_dialog("Import a picture")

        editor.open("a.skrov-pack.json")
        names.check(editor.window("Pack — Skrov"))
        for action, title in {"generate": "Generate levels", "set-for-all": "Set for all", "rename": "Rename"}.items():
            editor.activate(action, window=2)
            check_dialog(title)
    names.finish(200)


def measure_brightness():
    window = run("xdotool", "getactivewindow").strip()
    return float(run("import", "-window", window, "-crop", "150x100+10+550", "-format", "%[fx:mean]", "info:"))


def test_the_style_follows_the_settings_portal():
    bus = get_bus()
    need("imagemagick", shutil.which("import") is not None)
    path, interface = "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings"
    setting = "org.freedesktop.appearance", "color-scheme"
    node = Gio.DBusNodeInfo.new_for_xml(f"""<node><interface name="{interface}"><method name="Read">
        <arg type="s"/><arg type="s"/><arg type="v" direction="out"/></method></interface></node>""")

    def read(bus, sender, path, interface, method, arguments, call):
        if arguments.unpack() == setting:
            call.return_value(GLib.Variant("(v)", [GLib.Variant("v", GLib.Variant("u", 1))]))
        else:
            call.return_dbus_error("org.freedesktop.portal.Error.NotFound", "There is no such setting")

    def prefer(scheme):
        bus.emit_signal(None, path, interface, "SettingChanged", GLib.Variant("(ssv)", (*setting, GLib.Variant("u", scheme))))

    bus.register_object(path, node.interfaces[0], read)
    owner = Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", 0)
    with Editor(copy_level()) as editor:
        editor.window("box.png")
        run("xdotool", "search", "--sync", "--onlyvisible", "--name", "box.png", "windowactivate", "--sync")
        wait_for(lambda: 0.1 < measure_brightness() < 0.4)
        prefer(2)
        wait_for(lambda: measure_brightness() > 0.7)
        prefer(1)
        wait_for(lambda: measure_brightness() < 0.4)
    Gio.bus_unown_name(owner)


def test_it_runs_on_wayland():
    get_bus()
    need("weston")
    weston = start("weston", "--backend=headless-backend.so", "--no-config", "--socket=wayland-test", "--log=weston.log")
    wait_for(Path("wayland-test").exists)
    with Editor(copy_level(), GDK_BACKEND="wayland", WAYLAND_DISPLAY="wayland-test") as editor:
        editor.window("box.png")
        editor.activate("fly")
        editor.widget("box.png", "Steer to start")

        heading = "The level could not be opened"
        editor.open("missing.png")
        dialog = editor.window(heading)
        texts = [each.get_name() for each in descendants(dialog) if each.get_role_name() == "label"]
        assert texts.count(heading) == 1, texts
        editor.close(dialog)
        editor.end()
    weston.terminate()
    weston.wait()


main("desktop", globals())
