"""Runs the functions test_* of a script, each in a temporary folder, and reports in TAP."""
import json
import os
import shutil
import subprocess
import sys
import tempfile
import traceback
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests/fixtures"


class Missing(Exception):
    """A program that the test needs."""


class Unavailable(Exception):
    """A program that the test needs, and that cannot always be had."""


def need(package, present=None):
    if not (shutil.which(package) if present is None else present):
        raise Missing(package)


def run(*command):
    result = subprocess.run([str(word) for word in command], capture_output=True, text=True, timeout=200)
    assert result.returncode == 0, f"{command}: {result.stdout}{result.stderr}"
    return result.stdout


def cli(*arguments):
    return json.loads(run(os.environ["SKROV_CLI"], *arguments, "--json"))


def main(prefix, functions):
    tests = {name[5:].replace("_", "-"): test for name, test in functions.items() if name.startswith("test_")}
    print(f"1..{len(tests)}")
    failed = False
    for number, (name, test) in enumerate(tests.items(), 1):
        line = f"ok {number} /{prefix}/{name}"
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            os.mkdir("home")
            os.environ.update(HOME=f"{folder}/home", XDG_RUNTIME_DIR=folder, QT_QPA_PLATFORM="offscreen")
            try:
                test()
            except Exception as error:
                if isinstance(error, Unavailable) or (isinstance(error, Missing) and "SKROV_ALL_PROGRAMS" not in os.environ):
                    line += f" # SKIP needs {error}"
                else:
                    traceback.print_exc()
                    line, failed = "not " + line, True
            os.chdir("/")
        print(line, flush=True)
    sys.exit(failed)
