"""One child's way through the club's menus, which ends with a boxer signed in at their panel."""

from collections.abc import Callable, Sequence
from functools import partial

from kiosk.club.boxers import Card
from kiosk.club.seats import PANELS
from kiosk.scenes.codes import make_sure_of
from kiosk.scenes.lobby_menu import LobbyMenu
from kiosk.scenes.menu import Item
from kiosk.sound.lines import Line
from kiosk.sound.outputs import Say
from kiosk.stage.stage import Stage
from kiosk.text.words import Message, Text


class Visit:
    """One child's trip through the club's menus: their panel, and what to do at the end."""

    def __init__(
        self,
        stage: Stage,
        then: Callable[["Visit"], None] = lambda visit: None,
        only_at: int | None = None,
    ) -> None:
        """With `only_at`, it is about that place whichever panel is pressed: see `Visitors`."""
        self.stage = stage
        self.only_at = only_at
        #: The last that was used to choose something. The arrows and SELECT leave it as it is.
        self.panel = stage.visitors.panel_meant(stage.last_panel if only_at is None else only_at)
        self._then = partial(then, self)

    def note_panel(self) -> None:
        if self.only_at is None and (panel := self.stage.last_panel) is not None:
            self.panel = panel

    def sign_in(self, card: Card, greeting: Message = Line.WELCOME_BACK) -> None:
        def welcome() -> None:
            self.stage.visitors.sign_in(self.panel, card.id)
            self._then()
            self.stage.top.perform(Say(greeting, perishable=True))

        make_sure_of(self.stage, card.id, self.panel, welcome)

    def as_guest(self) -> None:
        self.stage.visitors.sign_out(self.panel)
        self._then()


class VisitMenu(LobbyMenu):
    """A menu of the club that notes which panel each choice was made from."""

    def __init__(
        self,
        visit: Visit,
        title: Text,
        items: Callable[[], Sequence[Item]],
        subtitle: Text = "",
        line: Message | None = None,
    ) -> None:
        super().__init__(visit.stage, title, items, subtitle, line=line)
        self._visit = visit
        if visit.only_at is not None:
            self.panels = (visit.only_at % PANELS,)

    def choose(self, place: int) -> None:
        self._visit.note_panel()
        super().choose(place)
