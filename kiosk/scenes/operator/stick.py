"""Saving to a USB stick, and reading the backups on one."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from kiosk.display.views import PageView, Row
from kiosk.hal.stick import Trouble
from kiosk.scenes.errands import Offer
from kiosk.scenes.menu import BACK, Item, item
from kiosk.scenes.operator import restarting, restoring
from kiosk.scenes.operator.base import submenu, tell, work
from kiosk.scenes.stage import Stage
from kiosk.sound.cues import Cue
from kiosk.store.faults import TOO_NEW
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
#: A save with a higher number has no room for the word "Backup".
LONGEST_NUMBER = 99_999


def menu_item(stage: Stage) -> Item:
    """It is here that the operator learns of a save that was left to run."""
    label, errands = _("USB stick"), stage.services.errands
    idle = _("The last save failed") if errands.last_save_failed else _("Backups and reports")
    opens = partial(submenu, stage, label, partial(_items, stage))
    return item(label, opens, DO_NOT_PULL if errands.stick_in_use else idle)


def damaged_card_items(stage: Stage) -> list[Item]:
    """The two ways to have a card that saves again."""
    mend = partial(restarting.offer_to_mend_card, stage)
    return [_restore_item(stage), item(_("Mend the SD card"), mend, _("With no backup"))]


def _items(stage: Stage) -> list[Item]:
    return [
        item(_("Save to stick"), partial(_save, stage), _("A backup, and reports")),
        _restore_item(stage),
        restoring.undo_item(stage),
    ]


def _restore_item(stage: Stage) -> Item:
    return item(_("Restore from stick"), partial(_look, stage), _("Shows what is on it"))


def _wait_for(
    stage: Stage, doing: Text, job: Future[T | Trouble], then: Callable[[T], None]
) -> None:
    def ended(outcome: T | Trouble) -> None:
        if isinstance(outcome, Trouble):
            tell(stage, Cue.REFUSE, *TROUBLES[outcome], *[MAY_PULL] * (outcome in SAFE_TO_PULL))
        else:
            then(outcome)

    work(stage, PageView(doing, (Row(DO_NOT_PULL, highlight=True),)), job, ended)


def _save(stage: Stage) -> None:
    def saved(number: int) -> None:
        held = restoring.holds(records)
        tell(stage, Cue.ACCEPT, _("Saved to stick"), _name(number), held, MAY_PULL)

    records = stage.store.records
    if stage.store.failure == TOO_NEW:  # these records are not the cabinet's real ones
        tell(stage, Cue.REFUSE, restoring.NOTHING_CHANGED, TOO_NEW)
    else:
        _wait_for(stage, _("Saving…"), stage.services.errands.save_to_stick(records), saved)


def _name(name: int | str) -> Text:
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
    def offer_item(offer: Offer) -> Item:
        return restoring.offer_item(stage, _name(offer.name), offer, [MAY_PULL])

    def show(offers: list[Offer]) -> None:
        if not offers:
            tell(stage, Cue.REFUSE, _("No backup on it"), TRY_ANOTHER, MAY_PULL)
            return
        title, back = _("Which backup?"), item(BACK, stage.pop, MAY_PULL)
        restoring.list_offers(stage, title, offers, offer_item, partial(_look, stage), skip, back)

    _wait_for(stage, _("Reading…"), stage.services.errands.backups_on_stick(skip), show)
