"""The test's hands inside the emulated machine: a JSON request on each line, and a JSON reply."""

import json
import subprocess
import time
from functools import cache
from pathlib import Path

PORT = Path("/dev/virtio-ports/agent")


def run(command):
    done = subprocess.run(
        ["bash", "-ec", command], stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    return done.returncode, done.stdout.decode(errors="replace")


@cache
def opened(name):
    """A file stays open. "FILE#1" and "FILE#2" are two openings of it."""
    return Path(name.partition("#")[0]).open("wb", buffering=0)


def write(steps):
    """Timed from in here, so that a tap is no longer for the emulator being slow."""
    for name, data, pause in steps:
        opened(name).write(bytes.fromhex(data))
        time.sleep(pause)


while not PORT.exists():
    time.sleep(0.2)
with PORT.open("r+b", buffering=0) as port:
    for line in open(port.fileno(), "rb", closefd=False):  # noqa: SIM115
        verb, argument = json.loads(line)
        try:
            reply = {"result": {"run": run, "write": write}[verb](argument)}
        except OSError as error:
            reply = {"error": str(error)}
        unsent = json.dumps(reply).encode() + b"\n"
        while unsent:
            unsent = unsent[port.write(unsent) :]
