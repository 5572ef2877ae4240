"""What a game is. This is all that the menus, the tables and the store ever know of one."""

from collections.abc import Mapping
from enum import Enum, auto
from importlib import import_module
from typing import Any, NamedTuple

from kiosk.engine.dice import Dice
from kiosk.engine.rules import Player, Rules, Setup, State
from kiosk.text.words import Message, Text


class Ranking(Enum):
    """What makes one result better than another."""

    #: Everybody who finishes is entered.
    LOWEST_SCORE = auto()
    HIGHEST_SCORE = auto()
    #: Only winners are entered. Of equal turns, the higher score is better.
    FEWEST_TURNS = auto()


class Table(NamedTuple):
    """A table of top scores."""

    #: What it is stored under, and called on the command line.
    key: str
    name: Text
    ranking: Ranking
    #: No game can score more, so a stored score that is higher has been damaged.
    highest: int
    #: The mode whose games it takes, if the game has modes.
    mode: "Mode | None" = None

    def rank(self, score: int, turns: int | None) -> tuple[int, ...]:
        """Lower is better."""
        if self.ranking is Ranking.FEWEST_TURNS:
            return turns or 0, -score
        return (score if self.ranking is Ranking.LOWEST_SCORE else -score,)


class Mode(NamedTuple):
    """A variant of a game, such as Addition or Subtraction, and what its menu card shows."""

    key: str
    name: Text
    #: One character, for where the name does not fit.
    sign: str
    #: For its card: the lines above and below its name, and its picture.
    kicker: Text
    example: Text
    dice: Dice


class HouseRule(NamedTuple):
    """Something about a game that the operator can change.

    Its key is a field of the game's `Options`, and must be no other game's.
    """

    key: str
    name: Text
    standard: int | bool
    choices: Mapping[Any, Text]
    #: Its option in `kiosk simulate`, what that does, and any numbers that it takes.
    flag: str
    help: str
    simulated: range | None = None


class Twist(NamedTuple):
    """A change to a game that its players can switch on. With it there is no top score."""

    name: Text
    detail: Text
    #: Its option in `kiosk simulate`.
    flag: str


class Game(NamedTuple):
    """A game's card on the menu, the ways in which it can be played, and its tables."""

    key: str
    #: The package that holds the rest of it. Each part is loaded when it is first needed.
    folder: str
    name: Text
    #: For its card on the menu: the lines above and below its name, and its picture.
    kicker: Text
    detail: Text
    dice: Dice
    #: The name of the Theme that it is drawn on.
    theme: str
    players: range
    tables: tuple[Table, ...] = ()
    modes: tuple[Mode, ...] = ()
    #: What the menu of modes asks, on the screen and aloud.
    which_mode: Text = ""
    which_mode_aloud: Message | None = None
    house_rules: tuple[HouseRule, ...] = ()
    twist: Twist | None = None
    #: What the title screen calls it, if it is one of several ways to play the same thing.
    family: Text = ""
    #: Tables that keep only each boxer's own best. Those of the top scores keep one too.
    bests: tuple[Table, ...] = ()
    #: The kind of flow that its card opens, if that is not just one game.
    flow: str = ""
    #: If not, it is on no menu, and only a flow puts it on.
    has_card: bool = True
    has_tournaments: bool = False
    #: Whether its state is made from a child's own answers, and so goes if that child does.
    holds_a_record: bool = False

    def part(self, name: str) -> Any:
        """The module of this name in its folder."""
        return import_module(f"{self.folder}.{name}")

    @property
    def rules(self) -> Rules:
        rules: Rules = self.part("rules")
        return rules

    @property
    def computers(self) -> Mapping[str, Player]:
        """One for each Level, and any others to measure them against."""
        players: Mapping[str, Player] = self.part("players").PLAYERS
        return players

    @property
    def is_for_one(self) -> bool:
        return self.players[-1] == 1

    def mode(self, key: str | None) -> Mode | None:
        return next((mode for mode in self.modes if mode.key == key), None)

    def table(self, mode: str | None) -> Table | None:
        return next((table for table in self.tables if table.mode == self.mode(mode)), None)

    def personal_table(self, mode: str | None) -> Table | None:
        """The table that a boxer's own best in this mode belongs to."""
        own = (table for table in self.bests if table.mode == self.mode(mode))
        return next(own, self.table(mode))

    def takes(self, option: str) -> bool:
        """Whether its rules have an option of this name."""
        return option in self._options_type.__match_args__

    def options(self, **offered: object) -> Any:
        """Its rules' own `Options`, with whichever of these they have a field for."""
        return self._options_type(**{name: offered[name] for name in filter(self.takes, offered)})

    def first_state(self, setup: Setup, **offered: object) -> State:
        """How a match begins. Raises ValueError if it cannot seat so many, or has no such mode.

        The caller offers all that it knows, such as the operator's settings and house rules, and
        the game takes what it has a use for. So the engine need not know what any option means.
        """
        if len(setup.sitters) not in self.players:
            raise ValueError(f"this game cannot seat {len(setup.sitters)}")
        if setup.mode and not self.mode(setup.mode):
            raise ValueError(f"this game has no mode {setup.mode!r}")
        return self.rules.start(setup, self.options(**offered))

    @property
    def _options_type(self) -> Any:
        return getattr(self.rules, "Options", _NoOptions)


class _NoOptions(NamedTuple):
    pass
