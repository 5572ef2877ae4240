"""The Top Scores tables, and the wheel on which initials are entered for them."""

from collections.abc import Callable, Collection
from string import ascii_uppercase, digits

from msgspec.structs import replace

from kiosk.controls import ARROWS, ENTERS, Control
from kiosk.display.lamps import Lighting
from kiosk.display.views import RUB_OUT, Hint, InitialsView, PageView, Row, Theme
from kiosk.engine.game import Ranking, Table
from kiosk.engine.seats import Seat
from kiosk.games.catalogue import GAMES, tables
from kiosk.scenes.pages import Pages
from kiosk.scenes.stage import Scene, Stage
from kiosk.sound.cues import Cue
from kiosk.store.limits import LONGEST_NAME
from kiosk.store.records import Records, Score, name_score
from kiosk.store.store import Store
from kiosk.text.words import Text, Wordings, _, counted, dotted, in_context

WHEEL = ascii_uppercase + digits + RUB_OUT
BEST_FIRST = {
    Ranking.LOWEST_SCORE: _("Top Scores: lowest total first"),
    Ranking.HIGHEST_SCORE: _("Top Scores: highest first"),
    Ranking.FEWEST_TURNS: _("Top Scores: fewest turns first"),
}


def describe(score: Score) -> Text:
    if score.turns is None:
        return score.score
    turns = counted("{count} turn", "{count} turns", score.turns)
    briefly = in_context("turns, in one letter", "{count}t", count=score.turns)
    return Wordings(dotted(turns, score.score), dotted(briefly, score.score))


def table_page(records: Records, table: Table, new: Collection[str] = ()) -> PageView:
    rows = tuple(
        Row(f"{place}. {score.initials}", describe(score), highlight=score.id in new)
        for place, score in enumerate(records.table(table), 1)
    )
    return PageView(
        table.name,
        rows or (Row(_("No top scores yet.")), Row(_("Be the first!"))),
        next(Theme(game.theme) for game in GAMES.values() if table in game.tables),
        footer=BEST_FIRST[table.ranking],
    )


def _how_safe(store: Store) -> Text:
    """To say "Saved" is to promise that the score will survive any one fault."""
    if not store.saved:
        return _("Not saved yet") if store.failure else _("Saving…")
    if store.forgetful:
        return _("Kept until switch-off")
    return _("Saved") if store.backed_up else _("Kept, but not backed up")


class TopScores(Pages):
    name = "top-scores"

    def __init__(
        self,
        stage: Stage,
        leave: Callable[[], None],
        table: Table | None = None,
        new: Collection[str] = (),
        remark: Text = "",
    ) -> None:
        """`new` are the scores of the game just played, and `remark` says why it has none."""
        super().__init__(
            stage, self._tables, leave, list(tables()).index(table.key) if table else 0
        )
        self._new = new
        self._remark = remark

    def _tables(self) -> list[PageView]:
        records = self.stage.store.records
        return [table_page(records, table, self._new) for table in tables().values()]

    def view(self) -> PageView:
        page = super().view()
        placed = any(row.highlight for row in page.rows)
        return replace(page, remark=_how_safe(self.stage.store) if placed else self._remark)


class Initials(Scene):
    name = "initials"
    repeats_arrows = True

    def __init__(self, stage: Stage, seat: Seat, score: Score, done: Callable[[], None]) -> None:
        super().__init__(stage)
        self._seat = seat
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
            self.sound(Cue.MOVE)
        elif control is Control.SELECT and WHEEL[self._position] == RUB_OUT:
            self._taken = self._taken[:-1]
            self.sound(Cue.UNPICK)
        elif control is Control.SELECT:
            self._taken += WHEEL[self._position]
            self.sound(Cue.PICK)
        if len(self._taken) == LONGEST_NAME or (control in ENTERS and self._taken):
            self.sound(Cue.ACCEPT)
            self._finish()

    def _finish(self) -> None:
        if self._taken:
            self.stage.store.change(name_score(self._score.id, self._taken))
        self._done()

    def lamps(self) -> Lighting:
        return Lighting(ENTERS) if self._taken else Lighting()

    def view(self) -> InitialsView:
        table = self.stage.store.records.table(tables()[self._score.table])
        ids, achievement = [score.id for score in table], describe(self._score)
        if self._score.id in ids:
            place = ids.index(self._score.id) + 1
            achievement = _("No. {place}: {score}", place=place, score=achievement)
        wheel = tuple(WHEEL[(self._position + step) % len(WHEEL)] for step in range(-3, 4))
        return InitialsView(
            self._seat, achievement, self._taken, wheel, self._turned_at, self._turned
        )

    def hints(self) -> tuple[Hint, ...]:
        does = _("Erase") if WHEEL[self._position] == RUB_OUT else _("Take")
        turn, take = Hint("< >", in_context("the wheel", "Turn")), Hint("SELECT", does)
        return (take, Hint("ENTER", _("Done")), turn) if self._taken else (turn, take)
