#!/usr/bin/python3
"""The expert beside a recorded person, by the script that comes with the person's levels."""
import os
import subprocess
from pathlib import Path

NAME = "/people/the-expert-flies-like-a-recorded-person"
script = Path(os.environ.get("SKROV_TEST_DATA", "missing")) / "people" / "compare.py"
print("1..1")
if script.exists():
    result = subprocess.run(["/usr/bin/python3", "-B", script, os.environ["SKROV_CLI"]], text=True,
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    for line in result.stdout.splitlines():
        print("#", line)
    # The script's exit status is 1 whatever it finds, because it exits with a NumPy boolean.
    print("ok" if "\n7/7 figures are like the person's" in result.stdout else "not ok", 1, NAME)
else:
    print("ok 1", NAME, "# SKIP needs people/ in SKROV_TEST_DATA")
