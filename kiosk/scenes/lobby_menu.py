"""A menu of the lobby: it asks its question aloud, and gives way to attract mode."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from kiosk.club.words import name_of
from kiosk.controls import BOTH_PANELS
from kiosk.display.views import Likeness, MenuView, Visitor
from kiosk.scenes.menu import BACK, Item, PlayersMenu, item
from kiosk.sound.cues import Music
from kiosk.sound.outputs import Say
from kiosk.stage.stage import Stage
from kiosk.text.words import Message, Text


class LobbyMenu(PlayersMenu):
    """A players' menu outside a game, which gives way to attract mode if it is left alone."""

    name = "menu"
    shows_notices = True
    is_a_way_out = True
    music = Music.TITLE

    def __init__(
        self,
        stage: Stage,
        title: Text,
        items: Callable[[], Sequence[Item]],
        subtitle: Text = "",
        focus: int = 0,
        line: Message | None = None,
    ) -> None:
        """`line` is what the announcer says of it."""
        super().__init__(stage, title, items, subtitle, focus)
        self._line = line

    def uncover(self) -> None:
        super().uncover()
        if self.stage.visited and self._line:
            self.perform(Say(self._line, perishable=True))

    @property
    def idle_timeout(self) -> float:
        return self.stage.timings.attract_after

    def on_idle(self) -> None:
        """The next to come are new people."""
        from kiosk.scenes.attract import Attract

        self.stage.last_setup = self.stage.players_language = None
        self.stage.visitors.leave()
        self.stage.show(Attract(self.stage))

    def view(self) -> MenuView:
        visitors = (
            Visitor(panel, name_of(boxer.card), Likeness.of(boxer.card))
            for panel in BOTH_PANELS
            if (boxer := self.stage.visitors.at(panel))
        )
        return replace(super().view(), visitors=tuple(visitors))


class LobbyList(LobbyMenu):
    """A lobby menu that is shown as a list, and not as cards."""

    listed = True


def submenu(
    stage: Stage,
    title: Text,
    items: Callable[[], Sequence[Item]],
    subtitle: Text = "",
    line: Message | None = None,
) -> None:
    stage.push(
        LobbyMenu(stage, title, lambda: [*items(), item(BACK, stage.pop)], subtitle, line=line)
    )
