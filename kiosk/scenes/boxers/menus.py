"""The ways in to the club: Boxers on the main menu, and the question of who is playing."""

from collections.abc import Callable
from functools import partial

from kiosk.club.boxers import Boxer, Card
from kiosk.club.words import name_of
from kiosk.controls import ENTERS, PANELS, ROLLS, Control
from kiosk.display.lamps import Lighting
from kiosk.display.views import Hint, Likeness, Option
from kiosk.scenes.boxers.finding import find_boxer
from kiosk.scenes.boxers.honours import own_page
from kiosk.scenes.boxers.joining import join, restyle
from kiosk.scenes.boxers.visit import Visit, VisitMenu
from kiosk.scenes.menu import BACK, GUEST, OWN_NUMBER, Item, item
from kiosk.scenes.placard import Placard
from kiosk.sound.cues import Cue
from kiosk.sound.lines import Line
from kiosk.stage.signals import News, Signal
from kiosk.stage.stage import Stage
from kiosk.text.words import Message, Text, _

#: So many boxers fit on a menu beside its other cards.
SMALL_CLUB = 3
NEW = Option(_("New boxer"), dice=(6,), picture="new-boxer")
FIND = Option(_("Find mine"), dice=(5,), picture="find")
#: Those three are always on 1, 2 and 3, so that a child can learn the way.
FIRST_BOXER = OWN_NUMBER - 1
RESTYLE = 5


class Who(VisitMenu):
    """Asks who is playing at one panel. The boxer signed in there, or Guest, is selected."""

    def __init__(
        self, visit: Visit, title: Text, subtitle: Text = "", line: Message | None = None
    ) -> None:
        super().__init__(visit, title, self._entries, subtitle, line)
        self._focus = self._own_place

    @property
    def _own(self) -> Card | None:
        boxer = self.stage.visitors.at(self._visit.panel)
        return boxer.card if boxer else None

    @property
    def _listed(self) -> list[Card]:
        club = [boxer.card for boxer in self.stage.store.records.boxers]
        last = self.stage.visitors.last_seen_at(self._visit.panel)
        theirs = last.card if last else self._own
        return [card for card in club if len(club) <= SMALL_CLUB or card == theirs]

    @property
    def _own_place(self) -> int:
        return FIRST_BOXER + self._listed.index(own) if (own := self._own) else 0

    def _without_a_boxer(self) -> Option:
        return GUEST

    def _entries(self) -> list[Item]:
        visit = self._visit
        return [
            Item(self._without_a_boxer(), visit.as_guest),
            Item(NEW, partial(join, visit)),
            *[Item(FIND, partial(find_boxer, visit, visit.sign_in))]
            * bool(self.stage.store.records.boxers),
            *(
                Item(Option(name_of(card), boxer=Likeness.of(card)), partial(visit.sign_in, card))
                for card in self._listed
            ),
            item(BACK, self.stage.pop),
        ]

    def choose(self, place: int) -> None:
        """A neighbour's press must not take this child's boxer, or lose their own."""
        own, personal = self._own, place in (0, self._own_place, len(self._entries()) - 1)
        listed = self._listed
        self._visit.note_panel()
        if (personal and self._own != own) or (place >= FIRST_BOXER and self._listed != listed):
            self._focus = self._own_place
            self.perform(Cue.MOVE)
            self.guard.put_up(self.guarded)
        else:
            super().choose(place)

    def hear(self, signal: Signal) -> None:
        if signal is News.VISITORS_GONE:
            self._focus = 0
        super().hear(signal)


class Club(Who):
    """The Boxers menu, where a child finds their boxer, makes one, or signs out."""

    def _without_a_boxer(self) -> Option:
        """Either is the lit way out, for whoever came in by mistake."""
        own = self._own
        return Option(_("Leave"), picture="door", boxer=Likeness.of(own)) if own else GUEST


def open_club(stage: Stage) -> None:
    line = Line.FIND_YOUR_BOXER if stage.store.records.boxers else None
    stage.push(Club(Visit(stage, _show_page), _("Boxers"), line=line))


def ask_who_trains(stage: Stage, subtitle: Text, start_at: Callable[[int], None]) -> None:
    """Ask who is about to play alone.

    `start_at` is given the panel, once its boxer has been signed in or out.
    """
    visit = Visit(stage, lambda visit: start_at(visit.panel))
    stage.push(Who(visit, _("Who is playing?"), subtitle, Line.WHO_IS_PLAYING))


def ask_who_is_at(stage: Stage, panel: int, then: Callable[[], None]) -> None:
    """Ask who is at a panel whose boxer may have gone, or in a later seat of a big game.

    That boxer is one press away, and ROLL is a guest.
    """
    asked_from = stage.top

    def go_on(visit: Visit) -> None:
        stage.pop_to(asked_from)
        then()

    whose = _("Player {number}", number=panel + 1)
    stage.push(Who(Visit(stage, go_on, panel), _("Who is playing?"), whose, Line.WHO_IS_PLAYING))


class OwnPage(Placard):
    """A boxer's page. One that came from a class's list was not chosen, and so can be restyled."""

    def __init__(self, visit: Visit, boxer: Boxer) -> None:
        stage = visit.stage
        group = stage.store.records.school_class(boxer.class_id)
        super().__init__(stage, "boxer", own_page(boxer, group), stage.go_home)
        self._restyle = partial(restyle, visit, boxer, partial(_show_page, visit))
        self._button = frozenset([PANELS[visit.panel].numbers[RESTYLE]] * bool(group))
        self.guarded = ROLLS | self._button

    def press(self, control: Control) -> None:
        if control in self._button:
            self.perform(Cue.CHOOSE)
            self._restyle()
        else:
            super().press(control)

    def hear(self, signal: Signal) -> None:
        if signal is News.VISITORS_GONE and self._button:  # a newcomer must not change it
            self.stage.go_home()
        super().hear(signal)

    @property
    def side_meant(self) -> int:
        return next((button.panel or 0 for button in self._button), 0)

    def lamps(self) -> Lighting:
        return self.beckoning(ENTERS | self._button)

    def hints(self) -> tuple[Hint, ...]:
        return *super().hints(), *[Hint(str(RESTYLE), _("New look"))] * len(self._button)


def _show_page(visit: Visit) -> None:
    stage = visit.stage
    if boxer := stage.visitors.at(visit.panel):
        stage.show(OwnPage(visit, boxer))
    else:
        stage.go_home()
