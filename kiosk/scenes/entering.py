"""Before a tournament: carrying on with one that is unfinished, or saying who is in a new one."""

from functools import partial

from kiosk.club.boxers import Card
from kiosk.club.bracket import FEWEST_ENTRANTS, MOST_ENTRANTS
from kiosk.club.classes import SchoolClass
from kiosk.club.words import name_of
from kiosk.display.views import Option
from kiosk.engine.rules import Setup
from kiosk.scenes.boxers.finding import find_boxer, pick_class
from kiosk.scenes.boxers.joining import Confirming
from kiosk.scenes.boxers.visit import Visit
from kiosk.scenes.flows.tournament import TOURNAMENT, Tournament
from kiosk.scenes.lobby_menu import LobbyMenu, submenu
from kiosk.scenes.menu import BACK, NO, Item, item
from kiosk.sound.cues import Cue
from kiosk.stage.stage import Stage
from kiosk.text.words import Joined, _, counted, dotted

#: How many of those who have entered are named under the title.
NAMED = 6


def open_tournament(stage: Stage, setup: Setup) -> None:
    """A new one takes the place of an unfinished one only as it starts, and only on a firm yes."""
    if not (unfinished := Tournament.unfinished(stage)):
        stage.push(Entering(stage, setup))
        return

    def replace_it() -> None:
        stage.pop()
        stage.push(Entering(stage, setup))

    def ask() -> None:
        yes = Item(Option(_("Yes"), dice=(6,), picture="new-game"), replace_it)
        items = [yes, Item(Option(NO, dice=(1,), picture="no"), stage.pop)]
        stage.push(Confirming(Visit(stage), _("End the old one?"), lambda: items, TOURNAMENT))

    new = Item(Option(_("New tournament"), dice=(6, 6), picture="new-game"), ask)
    submenu(
        stage, _("Carry on?"), lambda: [Item(unfinished.resume_option(), unfinished.take_up), new]
    )


class Entering(LobbyMenu):
    """Adds guests and boxers one by one, or starts with a whole class."""

    def __init__(self, stage: Stage, setup: Setup) -> None:
        super().__init__(stage, _("Who is in?"), self._entries)
        self._setup = setup
        #: None is a guest.
        self._entered: list[Card | None] = []
        self._visit = Visit(stage)
        self._say_who()

    def _entries(self) -> list[Item]:
        records, count = self.stage.store.records, len(self._entered)
        guest = Option(_("Add a guest"), dice=(1,), picture="guest", number=1)
        boxer = Option(_("Add a boxer"), dice=(5,), picture="find", number=3)
        everybody = Option(_("Whole class"), dice=(6,), picture="boxers", number=4)
        start = Option(_("Start"), dice=(6, 6), picture="tournament", number=5)
        return [
            Item(guest, partial(self._add, None)),
            *[Item(boxer, partial(find_boxer, self._visit, self._add))] * bool(records.boxers),
            *[Item(everybody, self._pick_class)] * bool(self._classes and not count),
            *[Item(start, self._start)] * (count >= FEWEST_ENTRANTS),
            *[item(_("Take one out"), self._take_out)] * bool(count),
            item(BACK, self.stage.pop),
        ]

    @property
    def _classes(self) -> list[SchoolClass]:
        records = self.stage.store.records
        return [
            each for each in records.classes if len(records.members(each.id)) >= FEWEST_ENTRANTS
        ]

    def _add(self, card: Card | None) -> None:
        self.stage.pop_to(self)
        if len(self._entered) == MOST_ENTRANTS or (card and card in self._entered):
            self.perform(Cue.REFUSE)
        else:
            self._entered.append(card)
        self._say_who()

    def _take_out(self) -> None:
        self._entered.pop()
        self._focus = 0
        self._say_who()

    def _say_who(self) -> None:
        count = len(self._entered)
        names = [name_of(card) for card in self._entered if card]
        latest = Joined(", ", ("…",) * (len(names) > NAMED) + tuple(names[-NAMED:]))
        self.subtitle = dotted(
            _("{fewest} to {most} players", fewest=FEWEST_ENTRANTS, most=MOST_ENTRANTS),
            latest if names else "",
        )
        self.title = counted("{count} is in", "{count} are in", count) if count else _("Who is in?")

    def _pick_class(self) -> None:
        def start(class_id: str) -> None:
            ids = [boxer.card.id for boxer in self.stage.store.records.members(class_id)]
            if len(ids) >= FEWEST_ENTRANTS:
                Tournament(self.stage).begin(self._setup, ids)
            else:  # a restore from a shell has taken them away
                self.stage.pop_to(self)

        pick_class(self._visit, self._classes, start)

    def _start(self) -> None:
        ids = [card.id if card else "" for card in self._entered]
        Tournament(self.stage).begin(self._setup, ids)
