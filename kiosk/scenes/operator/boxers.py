"""The list of boxers, the facts that they find hardest, and deleting them all."""

from functools import partial

from kiosk.arithmetic.facts import OPERATIONS
from kiosk.club import report
from kiosk.club.boxers import Boxer
from kiosk.club.words import name_of
from kiosk.display.views import PageView, Row
from kiosk.scenes.menu import BACK, Item, item
from kiosk.scenes.operator.base import OperatorPages, confirm
from kiosk.scenes.operator.deleted import DELETED, DeletedList, bring_back_and_tell
from kiosk.scenes.operator.one_boxer import (
    ERASED_LATER,
    BoxerMenu,
    ListOfBoxers,
    deleted,
    listed_as,
)
from kiosk.sound.cues import Cue
from kiosk.stage.stage import Stage
from kiosk.store.roster import delete_boxers, next_to_come_back, renaming_to_undo, undo_renaming
from kiosk.text.words import Joined, Text, _, counted

BOXERS = _("Boxers")
HARDEST, DELETE_ALL, UNDO = _("Hardest facts"), _("Delete all"), _("Undo")


class BoxerList(ListOfBoxers):
    """Lists a class, or those in none. The focus stays with what was chosen as the list changes."""

    def __init__(self, stage: Stage, class_id: str = "", title: Text = BOXERS) -> None:
        super().__init__(stage, title, self._entries)
        self._class_id = class_id
        self._opened: Text = ""

    @property
    def boxers(self) -> dict[int, Boxer]:
        return dict(enumerate(report.in_order(self.stage.store.records.members(self._class_id)), 1))

    def _entries(self) -> list[Item]:
        """What comes after the boxers is a few presses of LEFT from the top."""
        waiting = len(self.stage.store.records.deleted)
        return [
            hardest_item(self.stage, self._class_id),
            *map(self._boxer_item, self.boxers.values()),
            self._delete_all_item(),
            item(DELETED, self._open_deleted, _("Bring back, or erase"), waiting),
            self._undo_item(),
            item(BACK, self.stage.pop),
        ]

    def _boxer_item(self, boxer: Boxer) -> Item:
        def choose() -> None:
            self._opened = boxer.card.id
            self.stage.push(BoxerMenu(self.stage, boxer.card.id))

        return item(listed_as(boxer), choose, _("Hold an arrow to hurry"))

    def _open_deleted(self) -> None:
        self._opened = DELETED
        self.stage.push(DeletedList(self.stage))

    def _delete_all_item(self) -> Item:
        ids = [boxer.card.id for boxer in self.boxers.values()]
        if not ids:
            return item(DELETE_ALL, partial(self.perform, Cue.REFUSE), _("No boxers yet"))

        def delete() -> None:
            self.stage.store.change(delete_boxers(ids))
            self.done_at(DELETE_ALL, deleted(len(ids)))

        ask = partial(confirm, self.stage, _("Delete all boxers?"), ERASED_LATER, delete)
        return item(DELETE_ALL, ask, _("Can be undone"), len(ids))

    def _undo_item(self) -> Item:
        store = self.stage.store

        def rename_back() -> None:
            store.change(undo_renaming)
            self.done_at(UNDO, _("Undone"))

        if renaming_to_undo(store.records):
            return item(UNDO, rename_back, _("Brings back the old name"))
        if not (coming := next_to_come_back(store.records)):
            return item(UNDO, partial(self.perform, Cue.REFUSE), _("Nothing to undo"))
        brings = _("Brings back {name}", name=name_of(coming[0].card))
        if coming[1:]:
            brings = counted("Brings back {count} boxer", "Brings back {count} boxers", len(coming))
        return item(UNDO, partial(self._bring_back, coming), brings)

    def _bring_back(self, coming: list[Boxer]) -> None:
        """One whose picture has been taken is pointed out, since the child will have to be told."""
        outcome, changed = bring_back_and_tell(self.stage, coming)
        self.done_at(UNDO, outcome)
        self._focus = self._places.get(changed, self._focus)

    @property
    def _places(self) -> dict[Text, int]:
        return {boxer.card.id: place for place, boxer in self.boxers.items()}

    def uncover(self) -> None:
        super().uncover()
        places = self._places | {DELETED: self.place_of(DELETED)}
        self._focus, self._opened = places.get(self._opened, self._focus), ""


def hardest_item(stage: Stage, class_id: str) -> Item:
    def page(mode: str) -> PageView:
        rows = tuple(
            Row(
                str(fact),
                _("{weak} of {asked}", weak=weak, asked=asked),
                fact.operands * OPERATIONS[mode].on_dice,
            )
            for fact, weak, asked in report.hardest(stage.store.records.members(class_id), mode)
        )
        operation = OPERATIONS[mode]
        title = Joined(" ", (HARDEST, operation.sign)) if operation.on_dice else operation.name
        if not rows:
            return PageView(title, (Row(_("None stands out")),))
        return PageView(title, rows, remark=_("Boxers slow or wrong"))

    def show() -> None:
        pages = list(map(page, report.operations_met(stage.store.records.members(class_id))))
        stage.push(OperatorPages(stage, lambda: pages, stage.pop))

    return item(HARDEST, show, _("For the whole class"))
