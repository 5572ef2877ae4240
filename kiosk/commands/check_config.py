"""Check a config file, and that this installation can load all it needs. No hardware is touched."""

import argparse
import sys
from importlib import import_module
from pathlib import Path

from kiosk.config import load_config


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path)


def run(args: argparse.Namespace) -> int:
    config = load_config(args.file)
    for module in ("kiosk.loop.app", "kiosk.hal.pi"):
        import_module(module)
    if sys.platform == "linux":
        import_module("smbus2")
    screens = ["hdmi"] * config.hdmi.enabled + list(config.oleds)
    print(
        f"{args.file} is sound. Buttons: {len(config.buttons)} on pins, "
        f"{len(config.matrix.crossings)} in the matrix, {len(config.encoder)} on an encoder. "
        f"Screens: {', '.join(screens)}."
    )
    return 0
