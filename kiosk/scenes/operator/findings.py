"""The doctor's findings for an operator: translated, and with fixes that need no shell."""

from typing import NamedTuple

from kiosk.display.views import FindingView
from kiosk.errors import Finding
from kiosk.text.words import Text, _

FLASH = _("Reboot. If it is still there, save to a stick, flash the card again, and restore.")
SET_UP = _("Choose Set up again, under Health.")
OLED_WIRES = _("Switch off, and check its four wires. If it is not fitted, choose Set up again.")


class Check(NamedTuple):
    """The operator's words for one of the doctor's checks: its name, verdicts and fix."""

    name: Text
    if_ok: Text
    if_not: Text
    fix: Text = FLASH


#: The operator's words for each check, by the doctor's name for it.
CHECKS = {
    "config": Check(
        _("Config file"), _("It has no mistakes."), _("It has a mistake, or is missing."), SET_UP
    ),
    "model": Check(
        _("Computer"),
        _("This is a Raspberry Pi."),
        _("This is not a Raspberry Pi."),
        _("Move the card to a Raspberry Pi."),
    ),
    "pin library": Check(
        _("Pin library"), _("It is installed."), _("A part of the program is missing.")
    ),
    "gpio chip": Check(_("GPIO chip"), _("The pins can be read."), _("The pins cannot be read.")),
    "permissions": Check(
        _("Permissions"),
        _("The game may use every device."),
        _("The game is not allowed to use a device."),
    ),
    "buses": Check(
        _("Buses"), _("They suit the wiring."), _("They are not switched to suit the wiring.")
    ),
    "pins": Check(
        _("Pins"),
        _("Only the game is using them."),
        _("Something else is using one of the game's pins."),
        _("Switch off, and take off any add-on board. If there is none, flash the card again."),
    ),
    "i2c speed": Check(
        _("Bus speed"), _("There is nothing to change."), _("The small screens will lag.")
    ),
    "oled addresses": Check(
        _("Small screens"),
        _("Each one answers."),
        _("Player 1's small screen does not answer."),
        OLED_WIRES,
    ),
    "lamp boards": Check(
        _("Lamp boards"),
        _("Every board is plugged in."),
        _("One of them does not answer."),
        _("Switch off, and check the thin leads between the Pi and the lamp boards."),
    ),
    "encoders": Check(
        _("USB buttons"),
        _("Every board is plugged in."),
        _("Some buttons are on no board that is plugged in."),
        _("Plug the boards in. If they have been changed, choose Set up again."),
    ),
    "video driver": Check(_("Video driver"), _("It can draw."), _("It cannot draw.")),
    "hdmi": Check(
        _("Main screen"), _("It is connected."), _("The game cannot use the main screen.")
    ),
    "audio": Check(
        _("Sound"),
        _("There is somewhere to play it."),
        _("There is nowhere to play it."),
        _("Plug in a screen with speakers, or a USB sound adapter. Then see Sound output."),
    ),
    "under-voltage": Check(
        _("Power supply"),
        _("It has been strong enough."),
        _("It has been too weak, and the Pi may restart by itself."),
        _("Use the Pi's official supply, and give the lamps their own."),
    ),
    "temperature": Check(
        _("Temperature"),
        _("It has been cool enough."),
        _("The Pi has been too hot, which slows it down."),
        _("Clear the air holes, and keep it out of the sun. Fit a heat sink or a fan."),
    ),
    "data folder": Check(
        _("SD card"),
        _("Scores can be kept."),
        _("Scores cannot be kept."),
        _("Save to a stick, flash a new card, and restore."),
    ),
    "service": Check(
        _("Service"), _("The game starts at power-on."), _("The game may not start at power-on.")
    ),
}
#: What is said instead of a check's usual words, by the finding's kind.
KINDS: dict[str, tuple[Text, Text]] = {
    "unused": (_("This cabinet does not use it."), ""),
    "unknown": (_("It cannot be measured here."), ""),
    "no oleds": (_("None answers. If any is fitted, check its four wires."), ""),
    "oled2": (_("Player 2's small screen does not answer."), OLED_WIRES),
    "no screen": (_("No screen is connected."), _("Plug one in, and switch it on.")),
    "damaged": (
        _("The part that holds the scores is damaged."),
        _("Choose Restore from stick, or Mend the SD card, at the top of this menu."),
    ),
    "unfinished": (_("The checks did not finish."), FLASH),
}


def explained(finding: Finding) -> FindingView:
    check = CHECKS[finding.check]
    usual = (check.if_ok, "") if finding.ok else (check.if_not, check.fix)
    return FindingView(check.name, *KINDS.get(finding.kind, usual))
