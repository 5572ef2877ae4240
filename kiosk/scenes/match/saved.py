"""A game in progress as JSON, and back again with every value checked.

Released saves must go on opening: a new field needs a default, and any other change an upgrade.
"""

from functools import cache
from types import ModuleType
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from kiosk.arithmetic.facts import FACTS
from kiosk.arithmetic.mastery import Answered
from kiosk.club.boxers import Card
from kiosk.club.seats import Seat, seats_of
from kiosk.engine.limits import Count, Faces, Numbers, Time, seat_of
from kiosk.engine.match import Match
from kiosk.engine.rules import PERSON, Level, Plan, Setup
from kiosk.games.catalogue import GAMES
from kiosk.scenes.match import upgrades
from kiosk.store import limits as stored
from kiosk.store.limits import checked
from kiosk.store.records import Records


class SavedGame(NamedTuple):
    """A match, and the rest of what is saved with it."""

    match: Match[Any]
    id: str
    clock: float = 0.0
    #: Seconds that resuming adds to the clock.
    forfeit: float = 0.0
    #: What the game keeps outside its rules, such as its costliest move. See `Play.notes`.
    notes: Any = None
    #: By seat, those that have not been credited to a boxer yet.
    answers: tuple[Answered, ...] = ()
    #: By seat, who is credited. A deleted boxer still is, though a guest is shown in its place.
    owners: tuple[Card | None, ...] = ()
    #: The kind of flow that it is part of.
    flow: str = ""

    def as_the_club_is(self, records: Records) -> "SavedGame":
        """A copy with each boxer as it is now, and nothing of any that is no longer stored."""
        known = {boxer.card.id: boxer.card for boxer in records.everybody}
        owners = tuple(card and known.get(card.id) for card in self.owners)
        answers = tuple(given for given in self.answers if owners and owners[given.seat])
        return self._replace(answers=answers, owners=owners)

    def seats(self, records: Records) -> tuple[Seat, ...]:
        """Who is shown. A boxer that has been deleted plays on as a guest."""
        shown = tuple(card if card and records.boxer(card.id) else None for card in self.owners)
        return seats_of(self.match, shown * any(shown))


class _Setup(Struct):
    game: str
    seats: tuple[str, ...]
    mode: str | None
    panel: Annotated[int, Meta(ge=0, le=1)] = 0
    twist: bool = False
    cards: tuple[Card | None, ...] = ()


class _Plan(Struct, array_like=True):
    picks: Numbers
    due: Time
    rolls: bool = False


class _Match(Struct):
    setup: _Setup
    id: Annotated[str, Meta(pattern=r"\A\w{1,64}\Z")]
    seed: int
    throws: Count
    #: Dice in the air. They are saved as they leave the hand, so a power cut cannot change them.
    tumbling: Faces
    clock: Time
    hinted: bool
    forfeit: Annotated[float, Meta(ge=0, le=10)] = 0.0
    plans: dict[int, _Plan] = {}
    notes: Any = None
    answers: tuple[Answered, ...] = ()
    flow: stored.ShortText = ""


def timed_plans(match: Match[Any]) -> dict[int, _Plan]:
    """The computers' plans that must be saved, because they are due at a set time.

    Any other plan comes out the same when it is made again, and loses nothing by that.
    """
    plans = match.plans.items()
    return {seat: _Plan(p.picks, p.due, p.rolls) for seat, p in plans if p.due is not None}


def encode(loaded: SavedGame) -> str:
    match = loaded.match
    saved = _Match(
        setup=_Setup(*match.setup, loaded.owners),
        id=loaded.id,
        seed=match.seed,
        throws=match.throws,
        tumbling=match.in_air,
        clock=loaded.clock,
        hinted=match.hinted,
        forfeit=loaded.forfeit,
        plans=timed_plans(match),
        notes=loaded.notes,
        answers=loaded.answers,
        flow=loaded.flow,
    )
    return msgspec.json.encode({"match": saved, "state": match.state}).decode()


def decode(text: str, panel: int | None = None) -> SavedGame:
    """Read a saved game from its JSON, checking every value.

    Raises an exception, of any kind, for what the cabinet could not have written.

    `panel` takes the place of the one that the game was started from.
    """
    whole = msgspec.json.decode(text)
    upgrades.upgrade(whole["match"], whole["state"])
    saved = msgspec.convert(whole["match"], _Match, str_keys=True)
    *chosen, cards = msgspec.structs.astuple(saved.setup)
    setup = Setup(*chosen)
    setup = setup if panel is None else setup._replace(panel=panel)
    game, players = GAMES[setup.game], len(setup.sitters)
    checked("the number of players", players, Literal[tuple(game.players)])
    checked("the mode", setup.mode, Literal[tuple(mode.key for mode in game.modes) or (None,)])
    checked("the seats", setup.sitters, list[Literal[(PERSON, *map(str, Level))]])  # type: ignore[misc]
    checked("the winners", whole["state"].get("winners"), None)
    _check_boxers(saved)
    limits = game.part("limits")
    msgspec.convert(whole["state"], _state_limits(limits, players))

    state = msgspec.convert(whole["state"], game.part("rules").State)
    match = Match(game, setup, state, saved.seed)
    match.throws, match.in_air, match.hinted = saved.throws, saved.tumbling, saved.hinted
    for seat, plan in saved.plans.items():
        checked("a computer's seat", seat, seat_of(players))
        match.plans[seat] = Plan(plan.picks, plan.rolls, due=plan.due)
    notes = msgspec.convert(saved.notes, getattr(limits, "NOTES", None))
    return SavedGame(
        match, saved.id, saved.clock, saved.forfeit, notes, saved.answers, cards, saved.flow
    )


@cache
def _state_limits(limits: ModuleType, players: int) -> Any:
    """Made once, since each is a family of new classes, which `typing` keeps hold of."""
    return limits.state(players)


def _check_boxers(saved: _Match) -> None:
    seats, cards = saved.setup.seats, saved.setup.cards
    for sitter, card in zip(seats, cards or [None] * len(seats), strict=True):
        checked("a seat's boxer", card, stored.CardFields | None if sitter == PERSON else None)
    for seat, answer in saved.answers:
        checked("an answer's seat", seat, seat_of(len(seats)))
        checked("an answer", answer, stored.Answer)
        if answer.fact not in FACTS[answer.fact.operation]:
            raise stored.OutOfRange(f"{answer.fact!r} is never asked")
