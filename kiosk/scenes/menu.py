"""A menu: the arrows move and SELECT chooses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from kiosk.controls import ARROWS, Control
from kiosk.display.views import Hint, MenuView, Option
from kiosk.scenes.stage import Scene, Stage
from kiosk.sound.cues import Cue
from kiosk.text.words import Text, _

BACK = _("Back")


@dataclass(frozen=True)
class Item:
    option: Option
    action: Callable[[], None]


def item(label: Text, action: Callable[[], None], detail: Text = "", value: Text = "") -> Item:
    return Item(Option(label, detail, value), action)


class Menu(Scene):
    """`items` is called afresh each time, so a menu follows the settings and scores it shows."""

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
            self._focus = (self._focus + ARROWS[control]) % len(items)
            self._moved_at = self.now
            self.sound(Cue.MOVE)
        elif control is Control.SELECT:
            self.sound(Cue.CHOOSE)
            items[self._focus].action()

    def view(self) -> MenuView:
        options = [item.option for item in self._items()]
        focus = min(self._focus, len(options) - 1)
        options[focus] = replace(options[focus], detail=self.outcome or options[focus].detail)
        return MenuView(
            self.title, tuple(options), focus, self._moved_at, self.subtitle, self.listed
        )

    def hints(self) -> tuple[Hint, ...]:
        return Hint("< >", _("Move")), Hint("SELECT", _("Choose"))
