"""Walks through the screens that only the desktop window has."""

from pathlib import Path
from unittest.mock import PropertyMock, patch

from msgspec.structs import replace

from kiosk.controls import Ask, Dropped
from kiosk.store.pin import TRIES
from kiosk.upkeep.errands import Upkeep
from tests.playing import start

FOLDER = Path("/Class 4b/usb-stick")


def in_a_window(cab):
    def ask(shortcut):
        cab.backstage.director.shortcut(shortcut)
        cab.advance(0.1)

    def enter(digits):
        cab.tap(*(f"p1.{digit}" for digit in digits))

    stage = cab.backstage.stage
    stage.services = replace(stage.services, windowed=True)
    cab.plug("stick")
    start(cab, "Boxers", "New boxer", "Pirate", "Pink")
    yield "typing"
    stage.go_home()
    with (
        patch.object(Upkeep, "stick_folder", PropertyMock(return_value=FOLDER)),
        patch("kiosk.hal.file_manager.show_folder", return_value=False),
    ):
        ask(Ask.OPERATOR)
        start(cab, "USB stick", "Restore from stick")
        yield "no backup"
        for label in ("Open the folder", "Save to stick"):
            ask(Ask.BACK)
            yield f"before {label}"
            cab.choose(label)
            yield label
        ask(Ask.BACK)
        yield "after saving"
        ask(Dropped(cab.stick))
        yield "dropped"
    ask(Ask.OPERATOR)
    ask(Ask.OPERATOR)
    cab.choose("Lock with a PIN")
    for digits in ("12", "34", "1111", "12341234"):
        enter(digits)
        yield f"choosing {digits}"
    cab.tap("right", "left")
    yield "locked"
    ask(Ask.OPERATOR)
    ask(Ask.OPERATOR)
    yield "asking"
    enter("1111")
    yield "wrong"
    enter("1111" * (TRIES - 1))
    yield "resting"
    enter("1234")
    yield "still resting"
    cab.advance(30)
    cab.tap("p1.roll")
    cab.advance(31)
    enter("1234")
    cab.choose("Lock with a PIN")
    yield "unlocked"
