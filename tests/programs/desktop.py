"""The editor on a session bus of its own, seen as a screen reader sees it."""
import contextlib
import functools
import os
import subprocess
import tempfile
import time
from pathlib import Path

from harness import need

# Warnings are fatal for the editor alone: libatspi warns of what GTK 4.8 does not offer.
G_DEBUG = os.environ.pop("G_DEBUG", "")
try:
    import gi
    gi.require_version("Atspi", "2.0")
    from gi.repository import Atspi, Gio, GLib
except (ImportError, ValueError):
    Atspi = Gio = GLib = None

REGISTRY = Path("/usr/libexec/at-spi2-registryd")
APP_ID, APP_PATH = "org.skrov.Skrov", "/org/skrov/Skrov"

# It can start no service, so nothing of the machine's own desktop answers.
BUS_CONFIG = """<busconfig><type>session</type><listen>unix:abstract={}</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>"""


def start(*command, **options):
    """A program that ends with this one, however that ends."""
    return subprocess.Popen(["setpriv", "--pdeathsig", "KILL", *command], **options)


def wait_for(find):
    """The limit is only there so that a failure ends."""
    limit = time.monotonic() + 20
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        # A widget may go while it is being read.
        with contextlib.suppress(GLib.Error):
            if found := find():
                return found
        assert time.monotonic() < limit, "gave up waiting"
        time.sleep(0.03)


def has_owner(bus, name):
    return bus.call_sync("org.freedesktop.DBus", "/", "org.freedesktop.DBus", "NameHasOwner",
                         GLib.Variant("(s)", [name]), None, 0, -1)[0]


@functools.cache
def get_bus():
    """One for all the tests, since libatspi connects only once. It is the accessibility bus too."""
    need("python3-pyatspi", Atspi is not None)
    need("at-spi2-core", REGISTRY.exists())
    need("dbus-daemon")
    with tempfile.NamedTemporaryFile("w") as config:
        print(BUS_CONFIG.format(config.name), file=config, flush=True)
        daemon = start("dbus-daemon", f"--config-file={config.name}", "--print-address",
                       stdout=subprocess.PIPE, text=True)
        address = daemon.stdout.readline().strip()
    os.environ.update(DBUS_SESSION_BUS_ADDRESS=address, AT_SPI_BUS_ADDRESS=address, GTK_A11Y="atspi")
    start(REGISTRY, stdout=subprocess.DEVNULL)
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    wait_for(lambda: has_owner(bus, "org.a11y.atspi.Registry"))
    Atspi.set_timeout(20000, 20000)
    return bus


def children(node):
    return [child for i in range(node.get_child_count()) if (child := node.get_child_at_index(i))]


def descendants(node):
    yield node
    for child in children(node):
        yield from descendants(child)


class Editor:
    """Unless it is told to end, leaving the block kills it."""

    def __init__(self, *arguments, **variables):
        self.bus = get_bus()
        wait_for(lambda: not has_owner(self.bus, APP_ID))
        self.process = start(os.environ["SKROV"], *arguments,
                             env=os.environ | {"G_DEBUG": G_DEBUG, "XDG_STATE_HOME": os.path.abspath("state")} | variables)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()

    def windows(self):
        assert self.process.poll() is None, "the editor has ended"
        for application in children(Atspi.get_desktop(0)):
            if application.get_process_id() == self.process.pid:
                application.set_cache_mask(Atspi.Cache.NONE)
                return children(application)
        return []

    def window(self, title):
        return wait_for(lambda: next((each for each in self.windows() if title in each.get_name()), None))

    def widget(self, title, name):
        window = self.window(title)
        return wait_for(lambda: next((each for each in descendants(window) if each.get_name().startswith(name)), None))

    def press(self, title, name):
        buttons = (each for each in descendants(self.window(title)) if each.get_role_name() == "push button")
        next(each for each in buttons if each.get_name() == name).do_action(0)

    def activate(self, action, window=1):
        """By its detailed name. The windows count from 1, as they were made."""
        _, name, target = Gio.Action.parse_detailed_name(action)
        self.bus.call_sync(APP_ID, f"{APP_PATH}/window/{window}", "org.gtk.Actions", "Activate",
                           GLib.Variant("(sava{sv})", (name, [] if target is None else [target], {})), None, 0, -1)

    def open(self, path):
        self.activate(f"open-uri('{Path(path).absolute().as_uri()}')")

    def close(self, window):
        title = window.get_name()
        names = [window.get_localized_name(i) for i in range(window.get_n_actions())]
        window.do_action(names.index("window.close"))
        wait_for(lambda: title not in [each.get_name() for each in self.windows()])

    def end(self):
        self.process.terminate()
        assert self.process.wait() == 0
