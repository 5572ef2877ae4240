"""The Top Scores tables, and the wheel on which initials are entered for them."""

from collections.abc import Callable, Collection
from string import ascii_uppercase, digits

from msgspec.structs import replace

from kiosk.controls import ARROWS, ENTERS, Control
from kiosk.cues import Cue
from kiosk.scenes.lamps import Lighting
from kiosk.scenes.pages import Pages
from kiosk.scenes.stage import Scene, Stage
from kiosk.scenes.words import counted
from kiosk.store.limits import LONGEST_NAME
from kiosk.store.records import Records, Score, Table, name_score
from kiosk.store.store import Store
from kiosk.views import RUB_OUT, Hint, InitialsView, PageView, Player, Row, Theme

WHEEL = ascii_uppercase + digits + RUB_OUT


def describe(score: Score) -> str:
    if score.turns is None:
        return str(score.score)
    return f"{counted(score.turns, 'turn')} · {score.score:,}"


def table_page(records: Records, table: Table, new: Collection[str] = ()) -> PageView:
    rows = tuple(
        Row(f"{place}. {score.initials}", describe(score), highlight=score.id in new)
        for place, score in enumerate(records.table(table), 1)
    )
    felt = table is Table.TEN_THOUSAND
    return PageView(
        table.label,
        rows or (Row("No top scores yet."), Row("Be the first!")),
        Theme.FELT if felt else Theme.RING,
        footer=f"Top Scores: {'fewest turns' if felt else 'lowest total'} first",
    )


def _how_safe(store: Store) -> str:
    """To say "Saved" is to promise that the score will survive any one fault."""
    if not store.saved:
        return "Not saved yet" if store.failure else "Saving…"
    if store.forgetful:
        return "Kept until switch-off"
    return "Saved" if store.backed_up else "Kept, but not backed up"


class TopScores(Pages):
    name = "top-scores"

    def __init__(
        self,
        stage: Stage,
        leave: Callable[[], None],
        table: Table = Table.ADDITION,
        new: Collection[str] = (),
        remark: str = "",
    ) -> None:
        """`new` are the scores of the game just played, and `remark` says why it has none."""
        super().__init__(stage, self._tables, leave, list(Table).index(table))
        self._new = new
        self._remark = remark

    def _tables(self) -> list[PageView]:
        return [table_page(self.stage.store.records, table, self._new) for table in Table]

    def view(self) -> PageView:
        page = super().view()
        placed = any(row.highlight for row in page.rows)
        return replace(page, remark=_how_safe(self.stage.store) if placed else self._remark)


class Initials(Scene):
    name = "initials"
    repeats_arrows = True

    def __init__(
        self, stage: Stage, player: Player, score: Score, done: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self._player = player
        self._score = score
        self._done = done
        self._taken = ""
        self._position = 0
        self._turned, self._turned_at = 0, 0.0

    @property
    def patience(self) -> float:
        return self.stage.timings.initials_timeout

    def left_alone(self) -> None:
        self._finish()

    def press(self, control: Control) -> None:
        if control in ARROWS:
            self._turned, self._turned_at = ARROWS[control], self.now
            self._position = (self._position + self._turned) % len(WHEEL)
            self.stage.play(Cue.MOVE)
        elif control is Control.SELECT and WHEEL[self._position] == RUB_OUT:
            self._taken = self._taken[:-1]
            self.stage.play(Cue.UNPICK)
        elif control is Control.SELECT:
            self._taken += WHEEL[self._position]
            self.stage.play(Cue.PICK)
        if len(self._taken) == LONGEST_NAME or (control in ENTERS and self._taken):
            self.stage.play(Cue.ACCEPT)
            self._finish()

    def _finish(self) -> None:
        if self._taken:
            self.stage.store.change(name_score(self._score.id, self._taken))
        self._done()

    def lamps(self) -> Lighting:
        return Lighting(ENTERS) if self._taken else Lighting()

    def view(self) -> InitialsView:
        ids = [score.id for score in self.stage.store.records.table(self._score.table)]
        place = f"No. {ids.index(self._score.id) + 1}: " if self._score.id in ids else ""
        wheel = tuple(WHEEL[(self._position + step) % len(WHEEL)] for step in range(-3, 4))
        achievement = place + describe(self._score)
        return InitialsView(
            self._player, achievement, self._taken, wheel, self._turned_at, self._turned
        )

    def hints(self) -> tuple[Hint, ...]:
        does = "Erase" if WHEEL[self._position] == RUB_OUT else "Take"
        turn, take = Hint("< >", "Turn"), Hint("SELECT", does)
        return (take, Hint("ENTER", "Done"), turn) if self._taken else (turn, take)
