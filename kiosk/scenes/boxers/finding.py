"""Finding a boxer: its class, if the cabinet has classes, then its look, then its colour."""

from collections.abc import Callable, Sequence
from functools import partial

from kiosk.club.boxers import Card
from kiosk.club.classes import MORE, SchoolClass
from kiosk.club.seats import GUEST
from kiosk.club.words import class_label
from kiosk.display.views import Likeness, Option
from kiosk.scenes.boxers.picking import GridMenu, pick_picture
from kiosk.scenes.boxers.visit import Visit
from kiosk.scenes.menu import BACK, Item, item
from kiosk.sound.lines import Line
from kiosk.stage.signals import News, Signal
from kiosk.text.words import Text, _


class FindMine(GridMenu):
    """One of the steps to a boxer."""

    def hear(self, signal: Signal) -> None:
        if signal is News.VISITORS_GONE:  # every card is somebody's, so a newcomer must not see it
            self.stage.remove(self)
        super().hear(signal)


def find_boxer(visit: Visit, found: Callable[[Card], None]) -> None:
    records = visit.stage.store.records

    def among(class_id: str) -> None:
        cards = {boxer.card.picture: boxer.card for boxer in records.members(class_id)}
        title, line = _("Which is yours?"), Line.FIND_YOUR_BOXER
        pick_picture(visit, title, line, cards, lambda picture: found(cards[picture]), FindMine)

    if classes := [group for group in records.classes if records.members(group.id)]:
        pick_class(visit, classes, among, or_none=bool(records.members("")))
    else:
        among("")


def pick_class(
    visit: Visit,
    classes: Sequence[SchoolClass],
    picked: Callable[[str], None],
    or_none: bool = False,
) -> None:
    """Each is always on the same numbers. `picked` is given its id, or "" for no class."""
    stage = visit.stage

    def ask(items: list[Item]) -> None:
        items = [*items, item(BACK, stage.pop)]
        stage.push(FindMine(visit, _("Which class?"), lambda: items, line=Line.PRESS_A_NUMBER))

    def card(group: SchoolClass) -> Item:
        option = Option(class_label(group), number=group.presses[-1], boxer=Likeness(group.mascot))
        return Item(option, partial(picked, group.id))

    def last(label: Text, action: Callable[[], None]) -> Item:
        return Item(Option(label, number=MORE, boxer=Likeness(GUEST)), action)

    first = [card(group) for group in classes if group.number < MORE]
    later = [card(group) for group in classes if group.number >= MORE]
    none = [last(_("No class"), partial(picked, ""))] * or_none
    ask([*first, last(_("Others"), partial(ask, later + none))] if later else first + none)
