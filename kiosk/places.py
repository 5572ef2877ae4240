"""Where things are, on an installed cabinet and anywhere else."""

import argparse
import os
import sys
from pathlib import Path

from kiosk.errors import KioskError

INSTALLED_CONFIG = Path("/etc/dice-kiosk/kiosk.toml")
INSTALLED_DATA = Path("/var/lib/dice-kiosk")
#: install.sh puts each build's config here, as NAME/kiosk.toml.
BUILDS = Path(sys.prefix, "hardware")
#: The part of the card that any computer can write.
BOOT = Path("/boot/firmware")
#: A path that exists only on a cabinet that was flashed from the SD card image.
SD_CARD_MARKER = Path("/usr/lib/dice-kiosk-card")
MODEL_FILE = Path("/proc/device-tree/model")
MOUNTS = Path("/proc/self/mounts")
SERVICE = "kiosk"
#: Files in the service's folder, which ask for something to be done as it restarts.
SET_UP_REQUEST, RENEW_CARD_REQUEST = "set-up", "renew-card"
#: In the data folder, it stands in for a USB stick if no other folder is named.
STAND_IN = "usb-stick"


def pi_model(model_file: Path = MODEL_FILE) -> str | None:
    model = model_file.read_text().rstrip("\0") if model_file.exists() else ""
    return model if model.startswith("Raspberry Pi") else None


def require_a_pi(what: str) -> None:
    """Refuse on Windows and macOS. Any Linux may go on, to be told just what it lacks."""
    if sys.platform != "linux":
        raise KioskError(f"{what} needs a Raspberry Pi. Run `kiosk` to play in a window instead.")


def service_folder() -> Path | None:
    """The service's own, which outlasts a restart but not a reboot. None unless this is it."""
    named = Path(os.environ.get("RUNTIME_DIRECTORY", ""))
    return named if named.name == "dice-kiosk" else None


def data_folder(to_play: bool = False) -> Path:
    """The service's, if it is installed; for playing, only if this user may write there."""
    from platformdirs import user_data_path  # not for the service, which names its folder

    usable = INSTALLED_DATA.is_dir() and (os.access(INSTALLED_DATA, os.W_OK) or not to_play)
    return INSTALLED_DATA if usable else user_data_path("dice-kiosk", appauthor=False)


def forgets_at_boot(folder: Path, mounts: Path = MOUNTS) -> bool:
    """Whether the folder is under an overlay in memory, as raspi-config's read-only mode makes."""
    lines = mounts.read_text(errors="replace").splitlines() if mounts.exists() else []
    mounted = {at: (kind, options) for _, at, kind, options, *_ in map(str.split, lines)}

    def file_system(path: Path) -> tuple[str, str]:
        above = map(Path.as_posix, (path, *path.parents))
        return next((mounted[at] for at in above if at in mounted), ("", ""))

    kind, options = file_system(folder.resolve())
    upper = options.partition("upperdir=")[2].partition(",")[0]
    return kind == "overlay" and file_system(Path(upper))[0] == "tmpfs"


def add_config_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config",
        type=Path,
        metavar="FILE",
        default=INSTALLED_CONFIG if INSTALLED_CONFIG.exists() else None,
        help=f"the config file (default: {INSTALLED_CONFIG} if it exists, else the full build)",
    )


def add_data_option(parser: argparse.ArgumentParser, default: str = "") -> None:
    default = default or f"{INSTALLED_DATA} if it exists, else one in your home"
    help_text = f"the folder that holds the scores (default: {default})"
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help=help_text)


def add_stick_option(parser: argparse.ArgumentParser, default: str) -> None:
    """Add --stick, a folder that stands in for a USB stick. `default` is only for the help."""
    help_text = f"a folder to stand in for a USB stick (default: {default})"
    parser.add_argument("--stick", type=Path, metavar="DIR", help=help_text)


def chosen_data_folder(args: argparse.Namespace) -> Path:
    """The data folder that a command is to look into. One named by --data-dir must exist."""
    if args.data_dir and not args.data_dir.is_dir():
        raise KioskError(f"There is no folder {args.data_dir}. Check --data-dir.")
    return Path(args.data_dir or data_folder())
