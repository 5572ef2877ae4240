"""The map of Career's gyms, from which one press starts a bout."""

from collections.abc import Callable

from kiosk.club import career
from kiosk.club.boxers import Boxer
from kiosk.club.career import Kind
from kiosk.club.ladder import GYMS, Gym
from kiosk.controls import ARROWS, PANELS, Control, Point
from kiosk.display.career.rivals import RIVALS
from kiosk.display.career.views import MapView, Stars, Stop
from kiosk.display.lamps import Lighting, pulse
from kiosk.display.views import Hint, Likeness
from kiosk.games.common.guidance import Prompt
from kiosk.sound.cues import Cue, Music
from kiosk.sound.lines import Line
from kiosk.sound.outputs import Say
from kiosk.stage.signals import News, Signal
from kiosk.stage.stage import Scene, Stage
from kiosk.text.words import Text, _, spoken

#: The numbers that go down and up the ladder, as on the wheel of initials; and the way out.
DOWN, UP, LEAVE = 4, 6, 1
STARTS = {Kind.TRY_OUT: _("Try-out"), Kind.SPARRING: _("Spar"), Kind.TITLE: _("Title fight")}


class CareerMap(Scene):
    """Shows where a boxer is and who is next. Only its own panel works it."""

    name = "career"
    music = Music.TITLE

    def __init__(
        self,
        stage: Stage,
        boxer: Boxer,
        boxers_name: Text,
        panel: int,
        pinned: Gym | None,
        opening: Gym | None,
        fight: Callable[[Gym, Kind], None],
        ask_who: Callable[[], None],
    ) -> None:
        """A `pinned` gym is the only choice. Otherwise it opens on `opening`, if any."""
        super().__init__(stage)
        self._boxer, self._name, self._panel = boxer, boxers_name, PANELS[panel]
        self._side, self._fight, self._ask_who = panel, fight, ask_who
        self.guarded = frozenset(self._panel.controls)
        self._home = career.home_gym(boxer)
        self._open = [pinned] if pinned else [gym for gym in GYMS if career.is_open(boxer, gym)]
        self._choose(pinned or opening or self._home)

    def _choose(self, gym: Gym) -> None:
        self._gym, self._chosen_at = gym, self.now
        self._kind = career.next_kind(self._boxer, gym) if self._open else Kind.TRY_OUT

    def uncover(self) -> None:
        super().uncover()
        self._announce()

    def _announce(self) -> None:
        rival = RIVALS[self._gym.rival].spoken_name
        line = {
            Kind.TRY_OUT: spoken("Show the trainer what you can do!"),
            Kind.SPARRING: spoken("Your rival is {name}!", name=rival),
            Kind.TITLE: spoken("It's time for the title fight!"),
        }[self._kind]
        self.perform(Say(line, perishable=True))

    @property
    def idle_timeout(self) -> float:
        return self.stage.timings.attract_after

    @property
    def side_meant(self) -> int:
        return self._side

    def _neighbour(self, way: int) -> Gym | None:
        beyond = [gym for gym in self._open if (gym.place - self._gym.place) * way > 0]
        return beyond[0 if way > 0 else -1] if beyond else None

    def press(self, control: Control) -> None:
        numbers = self._panel.numbers
        way = ARROWS.get(control) or {numbers[DOWN]: -1, numbers[UP]: +1}.get(control)
        if way and (gym := self._neighbour(way)):
            self._move_to(gym)
        elif control in (self._panel.roll, self._panel.enter, Control.SELECT):
            self._start()
        elif control is numbers[LEAVE]:
            self.go_back()

    def _move_to(self, gym: Gym) -> None:
        self._choose(gym)
        self.perform(Cue.MOVE)
        self.stage.announcer.move_on()
        self._announce()

    def _start(self) -> None:
        self.perform(Cue.CHOOSE)
        self._fight(self._gym, self._kind)

    def go_back(self) -> None:
        self.perform(Cue.CHOOSE)
        self.stage.go_home()

    def hear(self, signal: Signal) -> None:
        match signal:
            case Point(place) if place == self._gym.place:
                self._start()
            case Point(place) if GYMS[place] in self._open:
                self._move_to(GYMS[place])
            case News.VISITORS_GONE if self._boxer.card.id and self.stage.top is self:
                self._ask_who()
            case News.OPERATOR_LEFT:  # the teacher may have moved them, or pinned a table
                self._ask_who()
            case _:
                super().hear(signal)

    def lamps(self) -> Lighting:
        panel = self._panel
        ways = (number for number, way in ((DOWN, -1), (UP, +1)) if self._neighbour(way))
        lit = frozenset({panel.roll, panel.enter, *(panel.numbers[n] for n in (LEAVE, *ways))})
        pulsing = pulse(frozenset({panel.roll}), self.guard.lowered_at)
        return Lighting(lit, () if self.stage.settings.reduced_motion else (pulsing,))

    def prompt(self) -> Prompt:
        return Prompt(Hint("ROLL", STARTS[self._kind]), Line.CHOOSE_WITH_ROLL, (self._side,))

    def hints(self) -> tuple[Hint, ...]:
        return self.prompt().hint, *[Hint("4 6", _("Other gyms"))] * (len(self._open) > 1)

    def view(self) -> MapView:
        boxer, gym = self._boxer, self._gym
        stops = (Stop(each.rival, career.has_won(boxer, each), each in self._open) for each in GYMS)
        return MapView(
            boxer=Likeness.of(boxer.card),
            name=self._name,
            side=self._side,
            stops=tuple(stops),
            home=self._home.place,
            chosen=gym.place,
            since=self._chosen_at,
            gym=gym.name,
            example=gym.own_facts[len(gym.own_facts) // 2],
            stars=Stars(career.stars(boxer, gym), gym.stars_needed),
            kind=self._kind,
            bout=STARTS[self._kind],
            knockouts=boxer.career.knockouts,
        )
