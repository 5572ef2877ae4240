"""Remakes the two lock files that install.sh installs from. Run it with `make lock`."""

import re
import subprocess
import sys
import tomllib
from collections.abc import Iterable
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

REPO = Path(__file__).parents[1]
PROGRAM_LOCK = REPO / "requirements.lock"
BUILD_LOCK = REPO / "requirements-build.lock"

#: By the Python of Bookworm and of Trixie, the versions that come from apt and are not locked.
FROM_APT = {
    "3.11": {"pillow": "9.4.0", "pygame": "2.1.2"},
    "3.13": {"pillow": "11.1.0", "pygame": "2.6.1"},
}
NEVER_LOCKED = ("pillow", "pygame", "pygame-ce", "lgpio", "spidev", "evdev")
MACHINES = ("aarch64", "x86_64")
#: What install.sh compiles on 32-bit ARM, and the tools that this takes.
COMPILED_ON_ARMHF = {"msgspec": ["setuptools>=80", "setuptools-scm>=8"]}
#: From 6 it is written in Rust, and has no wheel that 32-bit ARM can use.
CONSTRAINTS = ("cbor2<6",)

HEADER = """\
# Made by `make lock` from pyproject.toml. Do not edit.
# What apt provides is left out, so give pip --no-deps with this file.
"""


def resolve(requirements: Iterable[str], constraints: Iterable[str], *options: str) -> str:
    """The newest versions that suit every Python at once, as uv prints them."""
    with TemporaryDirectory() as folder:
        Path(folder, "wanted").write_text("\n".join(requirements))
        Path(folder, "limits").write_text("\n".join(constraints))
        command = [
            *(sys.executable, "-m", "uv", "pip", "compile", "wanted", "--constraints=limits"),
            *("--universal", f"--python-version={min(FROM_APT)}", "--fork-strategy=fewest"),
            *("--quiet", "--system-certs", "--no-header", "--no-annotate", *options),
            *(f"--no-emit-package={name}" for name in NEVER_LOCKED),
        ]
        return subprocess.check_output(command, cwd=folder, text=True)


def pins(lock: str) -> list[str]:
    """A lock's requirements, without their hashes."""
    return re.findall(r"(?m)^(\w.*?)(?: \\)?$", lock)


def missing_wheels(name: str, wheels: list[str]) -> list[str]:
    """The systems that could not install a package that has these wheels."""
    if any(wheel.endswith("-none-any.whl") for wheel in wheels):
        return []
    missing = [] if name in COMPILED_ON_ARMHF else ["armhf"]
    for python, machine in product(FROM_APT, MACHINES):
        fits = rf"-cp{python.replace('.', '')}-manylinux.*_{machine}\.whl"
        if not any(re.search(fits, wheel) for wheel in wheels):
            missing.append(f"Python {python} on {machine}")
    return missing


def check_wheels(locked: list[str]) -> None:
    listing = tomllib.loads(resolve(locked, [], "--no-deps", "--format=pylock.toml"))
    for package in listing["packages"]:
        wheels = [wheel["url"] for wheel in package.get("wheels", [])]
        if missing := missing_wheels(package["name"], wheels):
            sys.exit(
                f"{package['name']} {package['version']} has no wheel for {', '.join(missing)}. "
                "Hold it back with CONSTRAINTS in tools/lock.py. The locks are unchanged."
            )


def main() -> None:
    project = tomllib.loads((REPO / "pyproject.toml").read_text(encoding="utf-8"))
    # What is locked must be content with the oldest that apt offers.
    oldest = [f"{name}=={version}" for name, version in FROM_APT[min(FROM_APT)].items()]
    compilers = [tool for tools in COMPILED_ON_ARMHF.values() for tool in tools]
    hashed = ("--generate-hashes", "--no-strip-extras")

    program = resolve(project["project"]["dependencies"], [*CONSTRAINTS, *oldest], *hashed)
    build = resolve([*project["build-system"]["requires"], *compilers], pins(program), *hashed)
    check_wheels(pins(program) + pins(build))
    for path, lock in ((PROGRAM_LOCK, program), (BUILD_LOCK, build)):
        path.write_text(HEADER + lock, encoding="utf-8")
        print(f"{path.name}: {len(pins(lock))} packages")


if __name__ == "__main__":
    main()
