"""Pages to leaf through with the arrows: the top scores, how to play, the audits."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from kiosk.controls import ARROWS, BOTH_PANELS, ENTERS, ROLLS, Control, Scroll
from kiosk.display.lamps import Lighting
from kiosk.display.views import Hint, PageView
from kiosk.games.common.guidance import Prompt
from kiosk.sound.cues import Cue, Music
from kiosk.sound.lines import Line
from kiosk.stage.signals import Signal
from kiosk.stage.stage import Scene, Stage
from kiosk.text.words import _


class Pages(Scene):
    """A scene of pages, which the arrows turn."""

    ways_on = ENTERS

    def __init__(
        self,
        stage: Stage,
        pages: Callable[[], Sequence[PageView]],
        leave: Callable[[], None],
        page: int = 0,
    ) -> None:
        super().__init__(stage)
        self.pages = pages
        self.page = page
        self.leave = leave
        self._turned_at = 0.0

    @property
    def idle_timeout(self) -> float:
        return self.stage.timings.attract_after

    def on_idle(self) -> None:
        self.leave()

    def press(self, control: Control) -> None:
        if control in ARROWS:
            self.turn(ARROWS[control])
        elif control is Control.SELECT or control in self.ways_on:
            self.go_back()

    def hear(self, signal: Signal) -> None:
        if isinstance(signal, Scroll) and 0 <= self.page + signal.by < len(self.pages()):
            self.turn(signal.by)
        super().hear(signal)

    def go_back(self) -> None:
        self.perform(Cue.CHOOSE)
        self.leave()

    def turn(self, by: int) -> None:
        self.page = (self.page + by) % len(self.pages())
        self._turned_at = self.now
        self.perform(Cue.MOVE)

    def lamps(self) -> Lighting:
        return Lighting(self.ways_on)

    def view(self) -> PageView:
        pages = self.pages()
        number = min(self.page, len(pages) - 1)
        place = _("{page} of {pages}", page=number + 1, pages=len(pages))
        footer = pages[number].footer or place
        return replace(pages[number], since=self._turned_at, footer=footer)

    def hints(self) -> tuple[Hint, ...]:
        return Hint("< >", _("More")), Hint("ENTER", _("Done"))


GO_ON = Prompt(Hint("ROLL", _("Go on")), Line.GO_ON, BOTH_PANELS, waits=2)


class PlayersPages(Pages):
    """Pages for players, on which ROLL pulses and does what ENTER does."""

    ways_on = ENTERS | ROLLS
    guarded = ROLLS
    music = Music.TITLE

    def lamps(self) -> Lighting:
        return self.beckoning(ENTERS)

    def prompt(self) -> Prompt | None:
        return GO_ON
