"""The Top Scores tables, and signing a score for them."""

from collections.abc import Callable, Mapping, Sequence
from itertools import starmap

from msgspec.structs import replace

from kiosk.club.boxers import Best
from kiosk.club.seats import Seat
from kiosk.controls import ENTERS, PANELS, Control
from kiosk.display.lamps import Lighting
from kiosk.display.views import RUB_OUT, Hint, InitialsView, Likeness, PageView, Row, Theme
from kiosk.engine.game import Ranking, Table
from kiosk.games.catalogue import GAMES, tables
from kiosk.games.common.guidance import Prompt
from kiosk.scenes.pages import PlayersPages
from kiosk.scenes.wheel import LETTERS, Wheel
from kiosk.sound.cues import Cue, Music
from kiosk.sound.lines import Line
from kiosk.sound.outputs import Say
from kiosk.stage.stage import Stage
from kiosk.store.records import Records, name_score
from kiosk.store.scores import NO_INITIALS, RECENT_GAMES, Score
from kiosk.store.store import Store
from kiosk.text.words import Text, Wordings, _, counted, dotted, in_context

#: An ENTER sooner than this, with nothing signed, is left over from the result.
SKIPPABLE_AFTER = 3.0
REMARK_SECONDS = 3.0
NONE_NEW: Mapping[str, Seat] = {}
RECENT = _("Last {count} games", count=RECENT_GAMES)
SIGN = _("Sign your score")
BEST_FIRST = {
    Ranking.LOWEST_SCORE: _("Top Scores: lowest total first"),
    Ranking.HIGHEST_SCORE: _("Top Scores: highest first"),
    Ranking.FEWEST_TURNS: _("Top Scores: fewest turns first"),
}


def describe(score: Score | Best) -> Text:
    if score.turns is None:
        return score.score
    turns = counted("{count} turn", "{count} turns", score.turns)
    briefly = in_context("turns, in one letter", "{count}t", count=score.turns)
    return Wordings(dotted(turns, score.score), dotted(briefly, score.score))


def table_page(
    records: Records,
    table: Table,
    new: Mapping[str, Seat] = NONE_NEW,
    to_sign: Sequence[Score] = (),
) -> PageView:
    """A table's best and recent scores.

    `new` gives the seat that has just made a score, by the score's id, and those rows are
    highlighted. Each of `to_sign` that has no initials yet shows the button that signs it.
    """

    def row(place: int, score: Score) -> Row:
        unsigned = score in to_sign and score.initials == NO_INITIALS
        number = to_sign.index(score) + 1 if unsigned else None
        seat = new.get(score.id)
        return Row(f"{place}. {score.initials}", describe(score), (), bool(seat), seat, number)

    rows, recent = (
        tuple(starmap(row, enumerate(scores, 1)))
        for scores in (records.table(table), records.recent(table))
    )
    return PageView(
        table.name,
        rows or (Row(_("No top scores yet.")), Row(_("Be the first!"))),
        next(Theme(game.theme) for game in GAMES.values() if table in game.tables),
        footer=BEST_FIRST[table.ranking],
        ranked=True,
        recent=recent,
        recent_title=RECENT,
    )


def how_safe(store: Store) -> Text:
    """Say how safely the latest score has been stored.

    To say "Saved" is to promise that the score will survive any one fault.
    """
    if not store.saved:
        return _("Not saved yet") if store.failure else _("Saving…")
    if store.forgetful:
        return _("Kept until switch-off")
    return _("Saved") if store.backed_up else _("Kept, but not backed up")


class TopScores(PlayersPages):
    """Shows the tables of top scores, a page for each."""

    name = "top-scores"

    def __init__(
        self,
        stage: Stage,
        leave: Callable[[], None],
        table: Table | None = None,
        new: Mapping[str, Seat] = NONE_NEW,
        remark: Text = "",
    ) -> None:
        """`new` is who made each score of the last game, and `remark` says why one is missing."""
        super().__init__(
            stage, self._tables, leave, list(tables()).index(table.key) if table else 0
        )
        self._new = new
        self._remark = remark
        self._remarking = False
        self.guarded = self.guarded | self._signers().keys()
        if new and remark:
            self._take_turns()

    def _take_turns(self) -> None:
        """One player has a score and another has not, and there is one line for both."""
        self._remarking = not self._remarking
        self.after(REMARK_SECONDS, self._take_turns)

    def _tables(self) -> list[PageView]:
        records = self.stage.store.records
        return [table_page(records, each, self._new, self._to_sign) for each in tables().values()]

    @property
    def _to_sign(self) -> list[Score]:
        """New scores that are only in the recent table on show. The others had their wheel."""
        stage, table = self.stage, list(tables().values())[self.page]
        shown = stage.store.records.recent(table) if self._new and stage.settings.initials else ()
        own = (score for score in shown if score.id in self._new and not score.top)
        return sorted(own, key=lambda score: self._new[score.id].number)

    def _signers(self) -> dict[Control, Score]:
        """Each is signed from its own player's panel, until it has initials."""
        return {
            PANELS[self._new[score.id].side].numbers[number]: score
            for number, score in enumerate(self._to_sign, 1)
            if score.initials == NO_INITIALS
        }

    def press(self, control: Control) -> None:
        if score := self._signers().get(control):
            self.perform(Cue.CHOOSE)
            self.stage.push(Initials(self.stage, self._new[score.id], score, self.stage.pop))
        else:
            super().press(control)

    def lamps(self) -> Lighting:
        return self.beckoning(ENTERS.union(self._signers()))

    def prompt(self) -> Prompt | None:
        for button, score in self._signers().items():
            panels = (self._new[score.id].side,)
            return Prompt(
                Hint(button.legend, SIGN), Line.PRESS_A_NUMBER, panels, frozenset({button})
            )
        return super().prompt()

    def hints(self) -> tuple[Hint, ...]:
        numbers = " ".join(button.legend for button in self._signers())
        return *[Hint(numbers, SIGN)] * bool(numbers), *super().hints()

    def view(self) -> PageView:
        page = super().view()
        placed = any(row.highlight for row in page.rows + page.recent) and not self._remarking
        return replace(page, remark=how_safe(self.stage.store) if placed else self._remark)


class Initials(Wheel):
    """Asks for the initials to sign a top score with.

    A boxer's score is signed already, and its initials are only offered for changing.
    """

    music = Music.TITLE

    def __init__(self, stage: Stage, seat: Seat, score: Score, done: Callable[[], None]) -> None:
        signed = "" if score.initials == NO_INITIALS else score.initials
        if not signed:
            self.signs = (*LETTERS, RUB_OUT)
        title = Wordings(_("New top score!"), _("{name}: top score!", name=seat.short))
        boxer = Likeness(seat.boxer, seat.gloves)
        super().__init__(
            stage, title if score.top else SIGN, boxer, self._sign, self._walk_away, signed
        )
        self.panel = seat.side
        self._seat = seat
        self._score = score
        self._go_on = done
        self._skippable = False
        self.after(SKIPPABLE_AFTER, self._allow_skipping)

    def uncover(self) -> None:
        super().uncover()
        self.perform(Say(Line.SIGN, perishable=True))

    def _allow_skipping(self) -> None:
        self._skippable = True

    @property
    def may_finish(self) -> bool:
        return bool(self.taken) or self._skippable

    def _walk_away(self) -> None:
        self._sign(self._score.initials if self.is_refused else self.taken)

    def _sign(self, initials: str) -> None:
        if (initials := initials or NO_INITIALS) != self._score.initials:
            self.stage.store.change(name_score(self._score.id, initials))
        self._go_on()

    def prompt(self) -> Prompt:
        return self.prompt_with(Line.SIGN)

    def view(self) -> InitialsView:
        records, table = self.stage.store.records, tables()[self._score.table]
        listed = records.table(table) if self._score.top else records.recent(table)
        ids, achievement = [score.id for score in listed], describe(self._score)
        if self._score.id in ids:
            place = ids.index(self._score.id) + 1
            achievement = _("No. {place}: {score}", place=place, score=achievement)
        return replace(super().view(), achievement=dotted(self._seat.name, achievement))
