"""What the time from power to the menu is spent on, in instructions, on QEMU's Pi 3.

Run it after `make image-test` or tests/system/card/prepare.sh: see docs/image.md.
"""

import re
import shutil

from tests.playing import BUILDS
from tests.system.card.card import WORK, SdCard, the_image
from tests.system.card.firmware import PI_3
from tests.system.card.pi import Pi

AT = r"(?m)^\( *([\d.]+)\].*"
#: Each stage, and where the journal gives the time at which it ended.
STAGES = {
    "The kernel, our picture, and mounting the system": r"in ([\d.]+)s \(kernel\)",
    "systemd, as far as its journal": AT + "Started systemd-journald",
    "Checking the data, and starting udev": AT + "Starting kiosk.service",
    "Loading the game and Mesa, while udev loads the drivers": AT + "HDMI is on",
    "The first picture": AT + "Started kiosk.service",
}


def main():
    shutil.rmtree(folder := WORK / "runs/boot_time", ignore_errors=True)
    folder.mkdir(parents=True)
    card = SdCard(the_image(), folder)
    card.put_data("config/kiosk.toml", BUILDS["simple"])
    pi = Pi(card, PI_3, counting=True)
    try:
        # Nothing is typed until it plays, since that would be counted too.
        pi.wait_for("the menu", lambda: pi.screen("menu").getpixel((5, 240)) != (0, 0, 0), 10)
        pi.log_in().wait_until_playing()
        # With its own brackets, the shell's reader would take it for the game's log.
        pi.run("journalctl --boot --output=short-monotonic | tr '[' '(' >/run/journal")
        (folder / "journal").write_text(journal := pi.run("cat /run/journal"))
    finally:
        pi.cut_power()
        card.path.unlink()
    report(journal)


def report(journal):
    print("| Stage | Thousand million instructions |\n| --- | --- |")
    began = 0.0
    for stage, ending in STAGES.items():
        ended = float(re.search(ending, journal)[1])
        print(f"| {stage} | {ended - began:.1f} |")
        began = ended
    print(f"| In all | {began:.1f} |")


if __name__ == "__main__":
    main()
