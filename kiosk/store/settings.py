"""Everything that the operator can set. One declaration stores it, checks it and offers it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from enum import Enum, auto
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from msgspec import Meta

from kiosk.arithmetic.hints import COUNTDOWNS
from kiosk.club.ladder import TABLES
from kiosk.engine.game import Game
from kiosk.games.catalogue import with_cards
from kiosk.store.limits import ShortText
from kiosk.text.language import ENGLISH
from kiosk.text.words import Text, _

T = TypeVar("T")

TOP_VOLUME = 10
MOST_OVERSCAN = 10
#: The idle seconds after which the operator may have the cabinet sleep. 0 is never.
SLEEP_CHOICES = (300, 600, 1800, 3600, 4 * 3600, 0)
ON_OFF: Mapping[Any, Text] = {True: _("On"), False: _("Off")}
TABLE_CHOICES = {0: ON_OFF[False]} | {table: f"× {table}" for table in sorted(TABLES)}
NO_TOP_SCORE = _("If changed: no top score")


class Page(Enum):
    """A menu of the operator's that lists settings."""

    TOP = auto()
    SOUND = auto()
    YOUNG_PLAYERS = auto()
    HEALTH = auto()
    INITIALS = auto()


class Listing(NamedTuple):
    """Where and how a setting is offered. Nothing but one of its choices can be stored."""

    page: Page
    label: Text
    detail: Text
    choices: Mapping[Any, Text]


def listed(
    default: T, page: Page, label: Text, detail: Text, choices: Mapping[Any, Text] = ON_OFF
) -> T:
    """Declare a setting that is picked from a list, or switched on and off."""
    return field(default=default, metadata={"listing": Listing(page, label, detail, choices)})


def limited(default: Any, limit: Any) -> Any:
    """Declare a setting that has a screen of its own. `limit` is a type for msgspec to check."""
    return field(default_factory=lambda: default, metadata={"limit": limit})


def in_seconds(seconds: int) -> Text:
    return _("{seconds} s", seconds=seconds)


@dataclass(frozen=True)
class Settings:
    """The operator's choices. Each page lists its own in this order."""

    volume: int = listed(
        7,
        Page.SOUND,
        _("Volume"),
        _("From 1 to {top}", top=TOP_VOLUME),
        {level: level for level in range(1, TOP_VOLUME + 1)},
    )
    muted: bool = listed(False, Page.SOUND, _("Mute"), _("No sound at all"))
    attract_sound: bool = listed(
        False, Page.SOUND, _("Attract sound"), _("While nobody is playing")
    )
    music: bool = listed(True, Page.SOUND, _("Music"), _("In menus and games"))
    voice: bool = listed(True, Page.SOUND, _("Voice"), _("Tells what to do"))
    countdown: float = listed(
        float(COUNTDOWNS[0]),
        Page.YOUNG_PLAYERS,
        _("Countdown"),
        NO_TOP_SCORE,
        {float(seconds): in_seconds(seconds) for seconds in COUNTDOWNS},
    )
    show_target: bool = listed(False, Page.YOUNG_PLAYERS, _("Show the target"), NO_TOP_SCORE)
    hints: bool = listed(True, Page.YOUNG_PLAYERS, _("Hints"), _("On a tap of SELECT"))
    #: The times table that every bout of Career is to be on, or 0 for each child's own gym.
    pinned_table: int = listed(
        0,
        Page.YOUNG_PLAYERS,
        _("Career table"),
        _("One table for everybody"),
        TABLE_CHOICES,
    )
    reduced_motion: bool = listed(False, Page.TOP, _("Reduced motion"), _("Calm screens and lamps"))
    initials: bool = listed(True, Page.INITIALS, _("Ask for them"), _("Off: nobody signs"))
    #: Whether HDMI's signal stops while the cabinet sleeps.
    standby: bool = listed(False, Page.HEALTH, _("Standby"), _("Asleep. Not for a TV"))

    #: The games that are switched off. Listing these means that a game added later is offered.
    hidden_games: frozenset[str] = limited(
        frozenset(), Annotated[frozenset[ShortText], Meta(max_length=100)]
    )
    #: The house rules that have been changed, by key.
    house: Mapping[str, int | bool] = limited(
        {}, Annotated[dict[ShortText, object], Meta(max_length=100)]
    )
    language: str = limited(ENGLISH, ShortText)
    #: A sound card's name, to be tried before the config's choice.
    sound_output: str = limited("", ShortText)
    #: The percentage of the screen to leave clear at each edge, in place of the config's.
    overscan: int | None = limited(None, Annotated[int, Meta(ge=0, le=MOST_OVERSCAN)] | None)
    #: Idle seconds before it sleeps, or 0 for never, in place of the config's.
    sleep_after: int | None = limited(None, Literal[SLEEP_CHOICES] | None)

    @property
    def games(self) -> list[Game]:
        """The games that are on offer. If all are switched off, all are."""
        games = list(with_cards().values())
        return [game for game in games if game.key not in self.hidden_games] or games

    @property
    def for_games(self) -> dict[str, Any]:
        """Every setting and changed house rule, by name. Each game takes those that it wants."""
        return {**vars(self), **self.house}


LISTINGS: dict[str, Listing] = {
    each.name: each.metadata["listing"] for each in fields(Settings) if "listing" in each.metadata
}
