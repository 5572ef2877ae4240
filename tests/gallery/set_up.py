"""Walks through set-up, and through what restarts the game."""

from kiosk.controls import Control
from kiosk.diagnosis import learn, wiring
from kiosk.display.views import Picture, SetUpView
from kiosk.set_up import views
from kiosk.store.faults import LOW_VOLTAGE, OVERHEATED
from kiosk.store.records import set_notice
from tests.gallery.stills import Still
from tests.playing import operate, start

LONGEST = dict.fromkeys(("control", "twin", "one", "other"), Control.P2_ENTER.label) | {"number": 6}
FAULTS = (
    *(wiring.SHORTED, wiring.DEAD, wiring.STUCK, *wiring.BUTTON_MIX_UPS),
    *(wiring.LAMP_DEAD, wiring.LAMP_STUCK, *wiring.LAMP_MIX_UPS, views.SILENT_BOARD),
)


def setting_up(cab):
    def still(view, hints=()):
        return Still(Picture(view, hints, reduced_motion=True))

    done = frozenset(list(Control)[:14])
    for control in ("left", "reset", "p2.4", "p1.enter"):
        question = wiring.Question.press(Control(control))
        yield control, still(SetUpView(*question, views.IF_NOTHING_HAPPENS, done))
    for words, advice in (
        (learn.TAKEN, views.IF_DEAD),
        (wiring.ALL_DARK, views.TO_SKIP),
        (wiring.ONE_LIT, views.TO_SKIP),
    ):
        yield words.id, still(SetUpView(words.of(**LONGEST), Control.P2_ENTER, advice, done))
    yield "language", still(views.languages(1), views.CHOOSING)
    yield "small screen", still(views.IS_OLED_CLEAR)
    for finished in (True, False):
        yield f"finished {finished}", still(views.summary([], finished, 2), views.ENDING)
    faults = [fault.of(**LONGEST) for fault in FAULTS]
    for first in range(0, len(faults), views.MOST_NAMED):
        yield f"faults {first}", still(views.summary(faults[first:], True, 0), views.ENDING)


def restarting(cab):
    for ailment in (LOW_VOLTAGE, OVERHEATED):
        cab.backstage.store.change(set_notice(ailment))
        yield ailment.id
    cab.backstage.store.change(set_notice(""))
    errands = cab.backstage.cabinet.services.errands
    errands._config_file = cab.stick.parent / "kiosk.toml"
    errands._config_file.write_text("hdmi.overscan = 3")
    cab.plug("stick")
    operate(cab, "USB stick", "Save to stick")
    cab.tap("select")
    start(cab, "Restore from stick", "Backup 1", "Yes")
    cab.tap("select")
    yield "its config"
    start(cab, "No", "Back", "Health", "Set up again")
    yield "set up again"
    cab.choose("No")
    yield "in the menu"
    cab.tap("reset")
    cab.backstage.store.card_is_damaged = True
    yield "damaged"
    operate(cab, "Mend the SD card")
    yield "mend it"
    cab.choose("No")
    yield "at the top"
    start(cab, "Mend the SD card", "Yes")
    yield "restarting"
