"""Saving to a USB stick, and reading the backups on one. In the window, a folder is the stick."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TypeVar

from kiosk.display.views import PageView, Row
from kiosk.hal.stick import Trouble
from kiosk.places import STAND_IN
from kiosk.scenes.menu import BACK, Item, item
from kiosk.scenes.operator import restarting, restoring
from kiosk.scenes.operator.base import Notice, done, submenu, tell, work
from kiosk.sound.cues import Cue
from kiosk.stage.errands import Offer
from kiosk.stage.stage import Stage
from kiosk.store.faults import TOO_NEW
from kiosk.text.glyphs import as_shown
from kiosk.text.words import Text, Wordings, _

T = TypeVar("T")

MAY_PULL, DO_NOT_PULL = _("You may pull the stick"), _("Do not pull the stick")
TRY_ANOTHER, IN_USE = _("Try another stick"), _("Stick is in use")
#: What is wrong, and what to do.
TROUBLES = {
    Trouble.ABSENT: (_("No stick found"), _("Plug one in, wait a moment, and try again")),
    Trouble.SEVERAL: (_("Too many sticks"), _("Leave just one in")),
    Trouble.UNFORMATTED: (_("Not formatted"), _("Format it as FAT32 or exFAT on a computer")),
    Trouble.READ_ONLY: (_("Stick is read-only"), _("Unlock it, or try another")),
    Trouble.FULL: (_("Stick is full"), _("Make room on it, or try another")),
    Trouble.PULLED: (_("Pulled out too soon"), _("Nothing is lost. Plug it in and try again")),
    Trouble.BUSY: (IN_USE, DO_NOT_PULL),
    Trouble.HELD: (IN_USE, _("Shut down before you pull it")),
    Trouble.FAILED: (_("Stick did not work"), TRY_ANOTHER),
}
SAFE_TO_PULL = frozenset(Trouble) - {Trouble.ABSENT, Trouble.PULLED, Trouble.BUSY, Trouble.HELD}
#: In letters, for a file's name on each kind of screen.
NAME_ROOM, BRIEF_NAME_ROOM = 21, 11
FOLDER_ROOM, BRIEF_FOLDER_ROOM = 76, 17
NO_BACKUP = _("No backup found")
#: A save with a higher number has no room for the word "Backup".
LONGEST_NUMBER = 99_999


def menu_item(stage: Stage) -> Item:
    """The "USB stick" item, which also tells the operator of a save that was left to run."""
    label, errands = _("USB stick"), stage.services.errands
    idle = _("The last save failed") if errands.last_save_failed else _("Backups and reports")
    opens = partial(submenu, stage, label, partial(_items, stage))
    return item(label, opens, DO_NOT_PULL if errands.stick_in_use else idle)


def damaged_card_items(stage: Stage) -> list[Item]:
    """The two ways to have a card that saves again."""
    mend = partial(restarting.offer_to_mend_card, stage)
    return [_restore_item(stage), item(_("Mend the SD card"), mend, _("With no backup"))]


def _items(stage: Stage) -> list[Item]:
    saves = _("To this computer") if _stays_here(stage) else _("A backup, and reports")
    items = [
        item(_("Save to stick"), partial(_save, stage), saves),
        _restore_item(stage),
        restoring.undo_item(stage),
    ]
    if folder := folder_shown(stage):
        items.insert(1, item(_("Open the folder"), partial(_open_folder, stage), folder))
    return items


def folder_shown(stage: Stage) -> Text:
    """In the window, where the saves are. On a cabinet, nothing."""
    if not (stage.services.windowed and (folder := stage.services.errands.stick_folder)):
        return ""
    shown = as_shown(str(folder))
    return Wordings(_shortened(shown, FOLDER_ROOM), _shortened(shown, BRIEF_FOLDER_ROOM))


def _stays_here(stage: Stage) -> bool:
    """Whether a save would be lost with this computer. One named with --stick may be anywhere."""
    folder = stage.services.errands.stick_folder
    return bool(stage.services.windowed and folder and folder.name == STAND_IN)


def _open_folder(stage: Stage) -> None:
    def opened(has_worked: bool) -> None:
        if has_worked:
            done(stage, "")
        else:
            tell(stage, Cue.REFUSE, _("Cannot open it"), _("The files are in"), folder_shown(stage))

    wait_for(stage, _("Reading…"), stage.services.errands.open_stick_folder(), opened)


def _restore_item(stage: Stage) -> Item:
    return item(_("Restore from stick"), partial(_look, stage), _("Shows what is on it"))


def wait_for(
    stage: Stage, doing: Text, job: Future[T | Trouble], then: Callable[[T], None]
) -> None:
    def ended(outcome: T | Trouble) -> None:
        if isinstance(outcome, Trouble):
            last = folder or MAY_PULL
            tell(stage, Cue.REFUSE, *TROUBLES[outcome], *[last] * (outcome in SAFE_TO_PULL))
        else:
            then(outcome)

    folder = folder_shown(stage)
    work(stage, PageView(doing, () if folder else (Row(DO_NOT_PULL, highlight=True),)), job, ended)


def _save(stage: Stage) -> None:
    def saved(number: int) -> None:
        held, folder = restoring.holds(records), folder_shown(stage)
        title: Text = _("Saved in a folder") if folder else _("Saved to stick")
        rows = [Row(name_of_file(number)), Row(held), Row(folder or MAY_PULL)]
        if _stays_here(stage):
            title = Wordings(_("Saved on this computer only"), title)
            rows.append(Row(_("Copy it to a stick or another computer"), highlight=True))
        stage.push(Notice(stage, PageView(title, tuple(rows))))
        stage.perform(Cue.ACCEPT)

    records = stage.store.records
    if stage.store.failure == TOO_NEW:  # these records are not the cabinet's real ones
        tell(stage, Cue.REFUSE, restoring.NOTHING_CHANGED, TOO_NEW)
    else:
        wait_for(stage, _("Saving…"), stage.services.errands.save_to_stick(records), saved)


def name_of_file(name: int | str) -> Text:
    if isinstance(name, int) and name <= LONGEST_NUMBER:
        return _("Backup {number}", number=name)
    name = str(name)
    return Wordings(_shortened(name, NAME_ROOM), _shortened(name, BRIEF_NAME_ROOM))


def _shortened(name: str, room: int) -> str:
    """Names that are alike mostly differ in their ends.

    >>> _shortened("scores-2026-07-14", 11)
    'score…07-14'
    """
    return name if len(name) <= room else f"{name[: room // 2]}…{name[-(room // 2) :]}"


def _look(stage: Stage, skip: int = 0) -> None:
    def show(offers: list[Offer]) -> None:
        folder = folder_shown(stage)
        if offers:
            _list(stage, offers, partial(_look, stage), skip, folder or MAY_PULL)
        elif folder:
            advice = Wordings(_("Drop one on this window, or put it in"), "")
            tell(stage, Cue.REFUSE, NO_BACKUP, advice, folder)
        else:
            tell(stage, Cue.REFUSE, _("No backup on it"), TRY_ANOTHER, MAY_PULL)

    wait_for(stage, _("Reading…"), stage.services.errands.backups_on_stick(skip), show)


def offer_dropped(stage: Stage, path: Path, skip: int = 0) -> None:
    """List the backups in a file or a folder that has been dropped on the window."""

    def show(offers: list[Offer]) -> None:
        if offers:
            _list(stage, offers, partial(offer_dropped, stage, path), skip, "")
        else:
            tell(stage, Cue.REFUSE, NO_BACKUP)

    work(stage, PageView(_("Reading…")), stage.services.errands.backups_at(path, skip), show)


def _list(
    stage: Stage, offers: list[Offer], look_from: Callable[[int], None], skip: int, note: Text
) -> None:
    def offer_item(offer: Offer) -> Item:
        return restoring.offer_item(
            stage, name_of_file(offer.name), offer, [MAY_PULL] * (note == MAY_PULL)
        )

    back = item(BACK, stage.pop, note)
    restoring.list_offers(stage, _("Which backup?"), offers, offer_item, look_from, skip, back)
