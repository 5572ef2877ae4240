"""Pages to leaf through with the arrows: the top scores, how to play, the audits."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from kiosk.controls import ARROWS, ENTERS, Control
from kiosk.display.lamps import Lighting
from kiosk.display.views import Hint, PageView
from kiosk.scenes.stage import Scene, Stage
from kiosk.sound.cues import Cue
from kiosk.text.words import _


class Pages(Scene):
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
    def patience(self) -> float:
        return self.stage.timings.attract_after

    def left_alone(self) -> None:
        self.leave()

    def press(self, control: Control) -> None:
        if control in ARROWS:
            self.turn(ARROWS[control])
        elif control is Control.SELECT or control in ENTERS:
            self.sound(Cue.CHOOSE)
            self.leave()

    def turn(self, by: int) -> None:
        self.page = (self.page + by) % len(self.pages())
        self._turned_at = self.now
        self.sound(Cue.MOVE)

    def lamps(self) -> Lighting:
        return Lighting(ENTERS)

    def view(self) -> PageView:
        pages = self.pages()
        number = min(self.page, len(pages) - 1)
        place = _("{page} of {pages}", page=number + 1, pages=len(pages))
        footer = pages[number].footer or place
        return replace(pages[number], since=self._turned_at, footer=footer)

    def hints(self) -> tuple[Hint, ...]:
        return Hint("< >", _("More")), Hint("ENTER", _("Done"))
