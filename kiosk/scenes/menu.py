"""Menus. The arrows move and SELECT chooses; a players' menu works from the panels as well."""

from collections.abc import Callable, Sequence
from math import inf

from msgspec import Struct
from msgspec.structs import replace

from kiosk.controls import ARROWS, BOTH_PANELS, ENTERS, LAMPS, ROLLS, Control, Point, Scroll, WayOut
from kiosk.display.lamps import Lighting, numbers_on
from kiosk.display.views import Hint, MenuView, Option
from kiosk.games.common.guidance import Prompt
from kiosk.sound.cues import Cue
from kiosk.sound.lines import Line
from kiosk.stage.signals import Signal
from kiosk.stage.stage import Scene, Stage
from kiosk.text.words import Text, _

BACK, CONTINUE, EXIT, NO = WAYS_OUT = _("Back"), _("Continue"), _("Exit"), _("No")
#: Wherever it is asked who is playing, the guest is on 1 and boxers begin at this.
GUEST, OWN_NUMBER = Option(_("Guest"), dice=(1,), picture="guest"), 4


class Item(Struct, frozen=True):
    """One choice on a menu: how it is shown, and what choosing it does."""

    option: Option
    action: Callable[[], None]


def item(label: Text, action: Callable[[], None], detail: Text = "", value: Text = "") -> Item:
    return Item(Option(label, detail, value), action)


def _rows(view: MenuView) -> list[list[int]]:
    """The places of the options, as they are drawn: cards above buttons. A list has none."""
    rows: dict[float, list[int]] = {}
    for place, option in enumerate(() if view.listed else view.options):
        row = (option.number - 1) // 3 if view.grid and option.number else 0
        rows.setdefault(row if option.is_card else inf, []).append(place)
    return [rows[row] for row in sorted(rows)]


class Menu(Scene):
    """A scene in which the arrows move between items, and SELECT chooses one.

    `items` is called afresh each time, so a menu follows the settings and scores it shows.
    """

    listed = False

    def __init__(
        self,
        stage: Stage,
        title: Text,
        items: Callable[[], Sequence[Item]],
        subtitle: Text = "",
        focus: int = 0,
    ) -> None:
        super().__init__(stage)
        self.title = title
        self.subtitle = subtitle
        self._items = items
        self._focus = focus
        self._moved_at = 0.0
        #: What the last choice did. It stands in for the focused item's detail until a press.
        self.outcome: Text = ""

    def press(self, control: Control) -> None:
        items, self.outcome = self._items(), ""
        self._focus = min(self._focus, len(items) - 1)
        if control in ARROWS:
            self._move_to((self._focus + ARROWS[control]) % len(items))
        elif control is Control.SELECT or (control in ENTERS and self.stage.services.windowed):
            self.choose(self._focus)

    def hear(self, signal: Signal) -> None:
        if isinstance(signal, Point):
            self.choose(signal.place)
        elif isinstance(signal, Scroll):
            self._scroll(signal)
        super().hear(signal)

    def _scroll(self, scroll: Scroll) -> None:
        """Unlike the cabinet's arrows, it stops at each end."""
        view = self.view()
        rows = _rows(view) if scroll.in_rows else []
        if len(rows) < 2:
            rows = [[place] for place in range(len(view.options))]
        at = next(at for at, row in enumerate(rows) if view.focus in row)
        if 0 <= at + scroll.by < len(rows):
            row = rows[at + scroll.by]
            self._move_to(row[min(rows[at].index(view.focus), len(row) - 1)])

    def _move_to(self, place: int) -> None:
        self._focus, self._moved_at, self.outcome = place, self.now, ""
        self.perform(Cue.MOVE)

    def choose(self, place: int) -> None:
        """Do what the item in this place does."""
        items, self.outcome = self._items(), ""
        if place < len(items):
            self._focus = place
            self.perform(Cue.CHOOSE)
            items[place].action()

    @property
    def way_out(self) -> WayOut:
        has_one = any(each.option.label in WAYS_OUT for each in self._items())
        return WayOut.BACK if has_one else WayOut.NONE

    def go_back(self) -> None:
        for place, each in enumerate(self._items()):
            if each.option.label in WAYS_OUT:
                self.choose(place)
                return

    def view(self) -> MenuView:
        options = [item.option for item in self._items()]
        focus = min(self._focus, len(options) - 1)
        options[focus] = replace(options[focus], detail=self.outcome or options[focus].detail)
        return MenuView(
            self.title, tuple(options), focus, self._moved_at, self.subtitle, self.listed
        )

    def hints(self) -> tuple[Hint, ...]:
        return Hint("< >", _("Move")), Hint("SELECT", _("Choose"))


class PlayersMenu(Menu):
    """A menu for players.

    ROLL and ENTER choose too, and each card has a lit number that picks it.
    """

    guarded = frozenset(LAMPS)
    #: The panels whose numbers are lit.
    panels: tuple[int, ...] = BOTH_PANELS

    def _numbered(self) -> dict[int, int]:
        """The place of each, by its number. Cards with none of their own take those left over."""
        options = list(enumerate(each.option for each in self._items()))
        own = {option.number: place for place, option in options if option.number}
        cards = (place for place, option in options if option.is_card and not option.number)
        return own | dict(zip((n for n in range(1, 10) if n not in own), cards, strict=False))

    def press(self, control: Control) -> None:
        if control in ROLLS | ENTERS:
            is_a_switch = self.view().options[self._focus].on is not None
            super().press(Control.SELECT)
            if is_a_switch:
                self._focus = 0  # or the next ROLL would only switch it back
                self.guard.put_up(self.guarded)
        elif control.panel in self.panels and control.number in (numbered := self._numbered()):
            self.choose(numbered[control.number])
        else:
            super().press(control)

    def lamps(self) -> Lighting:
        numbers = self._numbered()
        return self.beckoning(ENTERS.union(*(numbers_on(panel, numbers) for panel in self.panels)))

    def prompt(self) -> Prompt:
        return Prompt(Hint("ROLL", _("Choose")), Line.CHOOSE_WITH_ROLL, BOTH_PANELS)

    def view(self) -> MenuView:
        view, numbers = super().view(), {place: n for n, place in self._numbered().items()}
        options = (replace(o, number=numbers.get(place)) for place, o in enumerate(view.options))
        return replace(view, options=tuple(options))

    def hints(self) -> tuple[Hint, ...]:
        return self.prompt().hint, *super().hints()
