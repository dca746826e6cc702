"""Headless Firefox. Debian 12 has no geckodriver, so this speaks Firefox's own protocol, Marionette."""
import contextlib
import json
import os
import socket
import subprocess
from pathlib import Path

from browser import Page, wait_until
from harness import need

# These keep it off the network: it looks up no name, and runs none of its own services.
PREFERENCES = {
    "marionette.port": 0,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "browser.startup.page": 0,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "toolkit.telemetry.enabled": False,
}


class Firefox(Page):
    def __init__(self, connection):
        self.stream = connection.makefile("rwb")
        self.receive()
        self.call("WebDriver:NewSession", capabilities={})
        self.call("WebDriver:SetWindowRect", width=700, height=480)

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def call(self, command, **parameters):
        message = json.dumps([0, 1, command, parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert not error, error
        return (result or {}).get("value")

    def go(self, address):
        self.call("WebDriver:Navigate", url=address)

    def run(self, script, *arguments):
        return self.call("WebDriver:ExecuteScript", script=script, args=arguments)

    def run_async(self, script, *arguments):
        return self.call("WebDriver:ExecuteAsyncScript", script=script, args=arguments)

    def act(self, source):
        self.call("WebDriver:PerformActions", actions=[source])

    def enter_frame(self):
        self.call("WebDriver:SwitchToFrame", id=0)


@contextlib.contextmanager
def start_firefox():
    need("firefox-esr")
    profile = Path("firefox-profile").resolve()
    profile.mkdir()
    (profile / "user.js").write_text("".join(f'user_pref("{name}", {json.dumps(value)});\n' for name, value in PREFERENCES.items()))
    port = profile / "MarionetteActivePort"
    with subprocess.Popen(["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile], stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL, env={**os.environ, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}) as process:
        try:
            wait_until(lambda: port.exists() and port.read_text().strip())
            with socket.create_connection(("127.0.0.1", int(port.read_text())), timeout=60) as connection:
                yield Firefox(connection)
        finally:
            process.terminate()
