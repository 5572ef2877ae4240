"""Writes what goes beside an image: its checksum, its packages, and a manifest for Imager."""

import argparse
import csv
import hashlib
import json
import re
from collections.abc import Iterator
from datetime import date
from email.parser import HeaderParser
from importlib.metadata import distributions
from pathlib import Path

#: Each board's name, and Imager's tag for it.
BOARDS = {
    "Raspberry Pi 4": "pi4-64bit",
    "Raspberry Pi 3": "pi3-64bit",
    "Raspberry Pi Zero 2 W": "pi3-64bit",
}
PI_5 = {"Raspberry Pi 5": "pi5-64bit"}
PYTHON_FOLDERS = ("opt/dice-kiosk/releases/*/lib/*/site-packages", "usr/local/lib/*/dist-packages")

#: Where it is from, its name, its version and its licences.
Package = tuple[str, str, str, str]


def sha256(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def debian_packages(root: Path) -> Iterator[Package]:
    for entry in (root / "var/lib/dpkg/status").read_text().split("\n\n"):
        facts = HeaderParser().parsestr(entry)
        if facts.get("Status", "").endswith(" installed"):
            notice = f"usr/share/doc/{facts['Package']}/copyright"
            text = (root / notice).read_text(errors="replace") if (root / notice).exists() else ""
            named = sorted(set(re.findall(r"(?m)^License: *(\S.*?) *$", text)))
            yield "apt", facts["Package"], facts["Version"], "; ".join(named) or f"see /{notice}"


def python_packages(root: Path) -> Iterator[Package]:
    folders = [str(folder) for pattern in PYTHON_FOLDERS for folder in root.glob(pattern)]
    for package in sorted(distributions(path=folders), key=lambda each: each.name.lower()):
        facts = package.metadata
        classes = (c for c in facts.get_all("Classifier", []) if c.startswith("License ::"))
        named = (
            *facts.get_all("License-Expression", []),
            "; ".join(each.rpartition(" :: ")[2] for each in classes),
            *(text.partition("\n")[0] for text in facts.get_all("License", [])),
        )
        yield "pip", package.name, package.version, next(filter(None, named), "not stated")


def manifest(card: Path, packed: Path, url: str, boards: dict[str, str]) -> dict[str, object]:
    """Imager's first page is made from `devices`, and its questions go by `init_format`."""
    devices = [
        {"name": name, "description": name, "tags": [tag], "matching_type": "inclusive"}
        for name, tag in boards.items()
    ]
    image = {
        "name": "Dice Kiosk",
        "description": "Number Knockout and Ten Thousand. It needs no login and no network.",
        "icon": "",
        "url": url,
        "release_date": date.today().isoformat(),
        "extract_size": card.stat().st_size,
        "extract_sha256": sha256(card),
        "image_download_size": packed.stat().st_size,
        "image_download_sha256": sha256(packed),
        "devices": sorted(set(boards.values())),
        "init_format": "cloudinit",
    }
    return {"imager": {"devices": devices}, "os_list": [image]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="the system's files")
    parser.add_argument("card", type=Path, help="the image, not compressed")
    parser.add_argument("stem", help="the compressed image's path, less .img.xz")
    parser.add_argument("--url", help="the folder that it will be published in")
    parser.add_argument("--with-pi-5", action="store_true")
    args = parser.parse_args()

    packed = Path(f"{args.stem}.img.xz").resolve()
    Path(f"{packed}.sha256").write_text(f"{sha256(packed)}  {packed.name}\n")
    with Path(f"{args.stem}.packages.csv").open("w", newline="", encoding="utf-8") as file:
        rows = *debian_packages(args.root), *python_packages(args.root)
        csv.writer(file).writerows([("from", "package", "version", "licences"), *rows])
    url = f"{args.url.rstrip('/')}/{packed.name}" if args.url else packed.as_uri()
    listing = manifest(args.card, packed, url, PI_5 | BOARDS if args.with_pi_5 else BOARDS)
    Path(f"{args.stem}.rpi-imager-manifest").write_text(json.dumps(listing, indent=2) + "\n")


if __name__ == "__main__":
    main()
