"""What an idle cabinet does to draw people over, until it goes to sleep.

Attract lies at the bottom of the stage and puts one act after another on top of itself. While
it is there the stage is unattended, and any press only wakes the cabinet.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle
from math import inf
from random import Random

from kiosk.club.seats import seats_of
from kiosk.controls import Control
from kiosk.display import lamps
from kiosk.display.lamps import LampShow, Lighting
from kiosk.display.views import Pattern, Theme, TitleView, View
from kiosk.engine.game import Game, Table
from kiosk.engine.match import Match
from kiosk.engine.rules import Level, Setup
from kiosk.scenes.match.scene import MatchScene
from kiosk.scenes.top_scores import table_page
from kiosk.sound.cues import Cue, Music
from kiosk.stage.stage import Scene, Stage

POSTER_SECONDS = 8.0
DEMONSTRATION_SECONDS = 45.0
#: How long a sleeping cabinet's lamp is on, and then how long it is off.
BREATH_SECONDS = 1.5


class Poster(Scene):
    """One still screen of attract mode, with its show of lamps."""

    name = "attract"
    idle_timeout = POSTER_SECONDS
    shows_notices = True
    music: Music | None = Music.TITLE

    def __init__(self, stage: Stage, view: Callable[[], View], show: LampShow) -> None:
        super().__init__(stage)
        self._view = view
        self._show = show

    def on_idle(self) -> None:
        self.stage.pop()

    def press(self, control: Control) -> None:
        raise AssertionError("a press in attract mode only wakes the cabinet")

    def lamps(self) -> Lighting:
        calm = self.stage.settings.reduced_motion
        return Lighting(shows=(lamps.die_faces(0) if calm else self._show,))

    def view(self) -> View:
        return self._view()


class Attract(Poster):
    """Runs attract mode: puts on its posters and demonstrations in turn, and then sleeps."""

    idle_timeout = inf
    unattended = True
    music = None

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, lambda: Pattern.BLACK, lamps.sweep(0))
        self._acts = self._programme()
        self._fell_asleep = 0.0
        # Its own dice, so that being left alone does not change a seeded cabinet's games.
        self._rng = Random(round(stage.now))
        stage.timers.set(stage.last_press + (stage.sleep_after or inf), Attract._sleep, stage)

    def uncover(self) -> None:
        super().uncover()
        if not self.asleep:
            next(self._acts)()

    @staticmethod
    def _sleep(stage: Stage) -> None:
        if isinstance(attract := stage.scenes[0], Attract):
            attract.asleep, attract._fell_asleep = True, attract.now
            stage.pop_to(attract)

    def lamps(self) -> Lighting:
        """One lamp shows that a sleeping cabinet is on, and where to press."""
        lamp = frozenset({Control.P1_ROLL})
        if self.stage.settings.reduced_motion:
            return Lighting(lamp)
        return Lighting(shows=(LampShow((lamp, lamps.DARK), BREATH_SECONDS, self._fell_asleep),))

    def _programme(self) -> Iterator[Callable[[], None]]:
        while True:
            # A fight draws the most people, so it opens the show.
            for game in sorted(self.stage.settings.games, key=lambda g: g.theme != Theme.RING):
                yield partial(self._demonstrate, game)
                yield self._show_title
                filled = filter(self.stage.store.records.table, game.tables)
                for table, show in zip(filled, cycle((lamps.sweep(0), lamps.die_faces(0)))):
                    page = partial(self._table, table)
                    yield partial(self.stage.push, Poster(self.stage, page, show))

    def _table(self, table: Table) -> View:
        return table_page(self.stage.store.records, table)

    def _show_title(self) -> None:
        self.perform(Cue.JINGLE)
        names = dict.fromkeys(game.family or game.name for game in self.stage.settings.games)
        title = TitleView(0.0, tuple(names))
        self.stage.push(Poster(self.stage, lambda: title, lamps.chase((0, 1), 0)))

    def _demonstrate(self, game: Game) -> None:
        stage, mode = self.stage, self._rng.choice(game.modes).key if game.modes else None
        seats = min(game.players, key=lambda seats: abs(seats - 2))
        setup = Setup(game.key, ((Level.CHAMP, Level.CONTENDER) * seats)[:seats], mode)
        state = game.first_state(setup, **stage.settings.for_games)
        match = Match(game, setup, state, self._rng.getrandbits(63))
        scene = MatchScene(stage, match, seats_of(match), then=lambda outcome: stage.pop())
        stage.push(scene)
        scene.begin()
        scene.after(DEMONSTRATION_SECONDS, stage.pop)
