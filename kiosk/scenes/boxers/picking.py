"""A picture in two presses: its look, then its colour. Each is always on the same number."""

from collections.abc import Callable, Collection
from functools import partial

from msgspec.structs import replace

from kiosk.club.boxers import COLOURS, LOOKS
from kiosk.club.words import COLOUR_NAMES, LOOK_NAMES
from kiosk.controls import BOTH_PANELS
from kiosk.display.views import Hint, Likeness, MenuView, Option
from kiosk.games.common.guidance import Prompt
from kiosk.scenes.boxers.visit import Visit, VisitMenu
from kiosk.scenes.menu import BACK, Item, item
from kiosk.sound.lines import Line
from kiosk.text.words import Message, Text, _

LookAndColour = tuple[str, str]


class GridMenu(VisitMenu):
    """A menu of up to nine pictures, laid out like the number buttons."""

    shows_notices = False  # they would cover an OLED's last row

    def prompt(self) -> Prompt:
        return Prompt(Hint("1-9", _("Choose")), Line.PRESS_A_NUMBER, BOTH_PANELS)

    def view(self) -> MenuView:
        return replace(super().view(), grid=True)


def pick_picture(
    visit: Visit,
    title: Text,
    line: Message,
    pictures: Collection[LookAndColour],
    picked: Callable[[LookAndColour], None],
    menu: type[GridMenu] = GridMenu,
) -> None:
    """Ask for a look and then a colour. Only what leads to one of `pictures` is lit."""
    stage = visit.stage
    back = item(BACK, stage.pop)

    def ask_colour(look: str) -> None:
        colours = [
            Item(
                Option(COLOUR_NAMES[colour], number=place + 1, boxer=Likeness(look, place)),
                partial(picked, (look, colour)),
            )
            for place, colour in enumerate(COLOURS)
            if (look, colour) in pictures
        ]
        question = _("Which colour?")
        stage.push(menu(visit, question, lambda: [*colours, back], line=Line.PICK_A_COLOUR))

    on_offer = {look for look, _colour in pictures}
    looks = [
        Item(Option(LOOK_NAMES[look], number=n, boxer=Likeness(look)), partial(ask_colour, look))
        for n, look in enumerate(LOOKS, 1)
        if look in on_offer
    ]
    stage.push(menu(visit, title, lambda: [*looks, back], line=line))
