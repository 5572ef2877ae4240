"""Deleted: the boxers that are waiting to be brought back, or erased for good."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from kiosk.club.boxers import Boxer
from kiosk.club.words import name_of
from kiosk.display.progress.views import BoxerMenuView, full_name
from kiosk.display.views import MenuView
from kiosk.scenes.menu import BACK, Item, Menu, item
from kiosk.scenes.operator.base import OperatorMenu, confirm
from kiosk.scenes.operator.one_boxer import ListOfBoxers, beside, listed_as, naming
from kiosk.sound.cues import Cue
from kiosk.stage.stage import Stage
from kiosk.store.erasing import erase_boxers
from kiosk.store.faults import NOT_ERASED
from kiosk.store.records import Deleted
from kiosk.store.roster import bring_back
from kiosk.text.words import Text, Wordings, _, counted

V = TypeVar("V", bound=MenuView)

DELETED, ERASE_ALL, ERASED = _("Deleted"), _("Erase all"), _("Erased")
FOR_GOOD = _("Cannot be undone")


def bring_back_and_tell(stage: Stage, coming: Sequence[Boxer]) -> tuple[Text, str]:
    """Bring deleted boxers back into the club.

    Returns what to tell the operator, and the id of one that has had to take a new picture.
    """
    stage.store.change(bring_back(boxer.card.id for boxer in coming))
    back = [stage.store.records.boxer(boxer.card.id) for boxer in coming]
    if waiting := back.count(None):
        return _("No room for {count}", count=waiting), ""
    for before, after in zip(coming, back, strict=True):
        if after and after.card.picture != before.card.picture:
            return _("Has a new picture"), before.card.id
    return _("Brought back"), ""


class DeletedList(ListOfBoxers):
    """Lists the deleted boxers. The latest to be deleted is first."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, DELETED, self._entries)

    @property
    def _waiting(self) -> list[Deleted]:
        return list(reversed(self.stage.store.records.deleted))

    @property
    def boxers(self) -> dict[int, Boxer]:
        return {place: waiting.boxer for place, waiting in enumerate(self._waiting)}

    def _entries(self) -> list[Item]:
        waiting = self._waiting
        erase_all = item(ERASE_ALL, partial(self.perform, Cue.REFUSE), _("Nobody is deleted"))
        if waiting:
            question = counted("Erase {count} boxer?", "Erase {count} boxers?", len(waiting))
            ask = partial(self.ask_to_erase, question, [each.boxer for each in waiting])
            erase_all = item(ERASE_ALL, ask, FOR_GOOD, len(waiting))
        return [*map(self._boxer_item, waiting), erase_all, item(BACK, self.stage.pop)]

    def _boxer_item(self, waiting: Deleted) -> Item:
        games = waiting.erase_at - self.stage.store.records.games_ended
        return item(
            listed_as(waiting.boxer),
            lambda: self.stage.push(DeletedBoxer(self, waiting.boxer)),
            counted("Erased after {count} game", "Erased after {count} games", games),
        )

    def ask_to_erase(self, question: Text, boxers: Sequence[Boxer]) -> None:
        def erase() -> None:
            self.stage.store.change(erase_boxers(boxer.card.id for boxer in boxers))
            self.stage.pop_to(self)
            self.done_at(BACK, ERASED)  # under the next boxer, it would seem to be said of that one

        confirm(self.stage, question, FOR_GOOD, erase)

    def view(self) -> BoxerMenuView:
        return as_erasing_stands(self, super().view())


def as_erasing_stands(menu: Menu, view: V) -> V:
    """A menu says "Erased" only once that is true of every file."""
    store = menu.stage.store
    if menu.outcome != ERASED or not store.records.is_erasing:
        return view
    options = list(view.options)
    so_far = NOT_ERASED if store.erasing_failed or store.trouble else _("Erasing…")
    options[view.focus] = replace(options[view.focus], detail=so_far)
    return replace(view, options=tuple(options))


class DeletedBoxer(OperatorMenu):
    """The menu of one deleted boxer, which can be brought back or erased."""

    def __init__(self, listing: DeletedList, boxer: Boxer) -> None:
        stage, name = listing.stage, Wordings(full_name(boxer.card), name_of(boxer.card))

        def bring() -> None:
            stage.pop()
            listing.done_at(BACK, bring_back_and_tell(stage, [boxer])[0])

        erase = partial(listing.ask_to_erase, naming(_("Erase {name}?"), boxer.card), [boxer])
        items = [
            item(_("Bring back"), bring, _("With all that it had")),
            item(_("Erase"), erase, FOR_GOOD),
            item(BACK, stage.pop),
        ]
        super().__init__(stage, name, lambda: items)
        self._boxer = boxer

    def view(self) -> BoxerMenuView:
        return beside(super().view(), self._boxer)
