"""Walks through the stick, the cabinet's health, and the tables of recent games."""

import shutil
from contextlib import closing
from dataclasses import replace

from kiosk.display.views import Picture
from kiosk.errors import Finding
from kiosk.hal.stick import StickError, Trouble
from kiosk.scenes.operator.findings import CHECKS, KINDS, explained
from kiosk.store.files import connect
from kiosk.store.records import add_score, count
from kiosk.store.scores import Score
from kiosk.upkeep import offers, search
from tests.classroom import whole_class
from tests.gallery.stills import Still
from tests.playing import finish_main_event, operate, spell, start


def stand_on(cab, **parts):
    errands = cab.backstage.cabinet.services.errands
    errands._machine = errands._machine._replace(**parts)


class BadStick:
    def __init__(self, trouble):
        self._trouble = trouble

    def check(self, writing):
        raise StickError(self._trouble)


def a_stick(cab):
    cab.backstage.store.change(lambda records: replace(records, boxers=tuple(whole_class())))
    cab.plug("stick")
    operate(cab, "USB stick", "Restore from stick")
    yield "empty"
    cab.tap("select")
    with cab.holding_errands():
        cab.choose("Save to stick")
        yield "saving"
    yield "saved"
    cab.tap("select")
    ours = cab.stick / "Dice Kiosk"
    for number in (2, 3):
        shutil.copytree(ours / "Backup 1", ours / f"Backup {number}")
    (ours / "Backup 1/kiosk.toml").write_text("[hdmi]\noverscan = 3\n")
    (ours / "Backup 2/backup.db").write_bytes(b"")
    with closing(connect(ours / "Backup 3/backup.db")) as db:
        db.execute("PRAGMA user_version = 99")
    shutil.copytree(ours / "Backup 1", ours / "Class 4b, summer term 2026")
    with cab.holding_errands():
        cab.choose("Restore from stick")
        yield "reading"
    cab.advance(0.1)
    for label in cab.menu():
        yield label
        cab.tap("right")
    for step in ("Backup 1", "Yes", "Undo restore", "Old data 1", "Yes"):
        cab.choose(step)
        yield f"after {step}"
        cab.tap(*["select"] * (step == "Yes"))
    cab.stall_disk(60)
    cab.backstage.store.change(count({"presses/left": 1}))
    cab.advance(6)
    start(cab, "Restore from stick", "Backup 1", "Yes")
    yield "not restored"
    cab.tap("select")
    for trouble in Trouble:
        stand_on(cab, stick=BadStick(trouble))
        cab.choose("Save to stick")
        yield trouble.name
        cab.tap("select")
    cab.choose("Back")
    yield "last save failed"


def a_crowded_stick(cab):
    cab.plug("stick")
    (cab.stick / "0.db").touch()
    for number in range(offers.MOST_READ):
        (cab.stick / f"Dice Kiosk/Backup {number + 1}").mkdir(parents=True)
    for number in range(search.MOST_FOLDERS):
        (cab.stick / f"2026/{number}").mkdir(parents=True)
    (cab.stick / "Dice Kiosk/Backup 999999999").mkdir(parents=True)
    operate(cab, "USB stick", "Restore from stick")
    yield "a long number"
    cab.tap("left")
    for name in ("not searched", "not ours", "not read"):
        cab.tap("left")
        yield name


def health(cab):
    faults = [Finding(check, False, "") for check in CHECKS]
    stand_on(cab, findings=lambda: faults, sound_outputs=lambda: ["0" * 30 + ", 1 (2)"])
    operate(cab, "Health")
    with cab.holding_errands():
        cab.choose("Run checks")
        yield "checking"
    cab.advance(0.1)
    for label in cab.menu()[:-1]:
        cab.choose(label)
        yield f"fix for {label}"
        cab.tap("select")
        yield f"fault in {label}"
    others = [Finding(check, True, "") for check in CHECKS]
    for finding in (*others, *(Finding("hdmi", False, "", kind=kind) for kind in KINDS)):
        yield finding.kind or f"{finding.check} is OK", Still(Picture(explained(finding)))
    start(cab, "Back", "Sound output")
    cab.tap("right", "select")
    yield "output chosen"
    start(cab, "Back", "Overscan")
    cab.tap(*["right"] * 10, "select")
    yield "overscan set"


def newcomers(cab):
    def outdo(records):
        best = (Score(f"old{n}", "main-event-addition", n, initials="WWW") for n in range(10))
        others = (score for score in records.scores if score.table != "main-event-addition")
        return replace(records, scores=(*others, *best))

    cab.backstage.store.change(outdo)
    for n in range(9):
        cab.backstage.store.change(
            add_score(Score(f"{n}/0", "main-event-addition", 120 + n, None, "WWW"))
        )
    finish_main_event(cab)
    cab.tap("select")
    yield "to sign"
    cab.advance(15)
    yield "hesitating"
    cab.tap("p1.1")
    yield "wheel"
    spell(cab, "ASS")
    yield "refused"
    spell(cab, "A")
    yield "signed"
    operate(cab, "Reset scores", "Initials", "Addition")
    cab.tap("left", "left")
    yield "recent entry"
    cab.tap("select")
    cab.choose("Change")
    yield "changing"
    cab.tap("select", "select")
    cab.choose("Blank")
    yield "blanked"
