"""From a game's card to its start: which sums, and who is playing."""

from collections.abc import Callable
from functools import partial

from kiosk.club.seats import LEVEL_NAMES, PANELS, places_of, seat_everybody
from kiosk.display.views import Option
from kiosk.engine.rules import PERSON, Level, Setup
from kiosk.games.catalogue import GAMES
from kiosk.scenes.boxers.menus import ask_who_is_at, ask_who_trains
from kiosk.scenes.entering import open_tournament
from kiosk.scenes.flows.one_game import play_one_game
from kiosk.scenes.lobby_menu import LobbyList, submenu
from kiosk.scenes.menu import BACK, Item, item
from kiosk.sound.lines import Line
from kiosk.stage.stage import Stage
from kiosk.store.settings import ON_OFF
from kiosk.text.words import Text, _, counted, dotted

RIVALS = {
    Level.ROOKIE: (_("Still learning"), 1),
    Level.CONTENDER: (_("A fair fight"), 3),
    Level.CHAMP: (_("Good luck!"), 6),
}
EMPTY = "empty"
SITTERS = {EMPTY: _("Empty"), PERSON: _("Player"), **LEVEL_NAMES}
VS_COMPUTER = _("vs Computer")


def describe(setup: Setup) -> Text:
    """What was chosen after the game itself."""
    sitting = _so_many(len(setup.sitters)) if set(setup.sitters) == {PERSON} else VS_COMPUTER
    return dotted(_mode_name(setup), sitting)


def _so_many(players: int) -> Text:
    return counted("{count} player", "{count} players", players)


def _mode_name(setup: Setup) -> Text:
    mode = GAMES[setup.game].mode(setup.mode)
    return mode.name if mode else ""


def _so_far(setup: Setup) -> Text:
    return dotted(GAMES[setup.game].name, _mode_name(setup))


def _starter(
    stage: Stage, setup: Setup, *sitters: str, by_seat: bool = False
) -> Callable[[], None]:
    """What starts a game. With `by_seat`, it first asks each person in turn who they are."""
    setup = setup._replace(sitters=sitters)

    def start() -> None:
        panel = stage.visitors.panel_meant(stage.last_panel)
        stage.visitors.clear_later_places()
        ask(panel, [*places_of(seat_everybody(sitters, panel)).values()] * by_seat)

    def ask(panel: int, places: list[int]) -> None:
        if places:
            ask_who_is_at(stage, places[0], partial(ask, panel, places[1:]))
        else:
            play_one_game(stage, setup, panel)

    return start


def ask_mode(stage: Stage, setup: Setup) -> None:
    game = GAMES[setup.game]
    ask_next = _ask_boxer if game.is_for_one else _ask_players
    if not game.modes:
        ask_next(stage, setup)
        return
    items = [
        Item(
            Option(mode.name, mode.example, dice=mode.dice, kicker=mode.kicker, picture=mode.key),
            partial(ask_next, stage, setup._replace(mode=mode.key)),
        )
        for mode in game.modes
    ]
    submenu(stage, game.which_mode, lambda: items, _so_far(setup), game.which_mode_aloud)


def _ask_boxer(stage: Stage, setup: Setup) -> None:
    alone = setup._replace(sitters=(PERSON,))
    ask_who_trains(stage, _so_far(setup), lambda panel: play_one_game(stage, alone, panel))


def _ask_players(stage: Stage, setup: Setup) -> None:
    game, by_seat = GAMES[setup.game], False

    def switch() -> None:
        nonlocal setup
        setup = setup._replace(twist=not setup.twist)

    def switch_boxers() -> None:
        nonlocal by_seat
        by_seat = not by_seat

    def items() -> list[Item]:
        items = []
        for people in game.players:
            card = Option(_so_many(people), dice=(people,), picture=f"players-{people}")
            items.append(Item(card, _starter(stage, setup, *[PERSON] * people, by_seat=by_seat)))
        if 2 in game.players:
            card = Option(VS_COMPUTER, dice=(1, 6), picture="computer")
            items.append(Item(card, partial(_ask_level, stage, setup, by_seat)))
        if game.has_tournaments:
            card = Option(_("Tournament"), dice=(6, 6), picture="tournament")
            items.append(Item(card, partial(open_tournament, stage, setup)))
        if twist := game.twist:
            option = Option(twist.name, twist.detail, ON_OFF[setup.twist], on=setup.twist)
            items.append(Item(option, switch))
        if min(game.players[-1], len(stage.store.records.boxers)) > PANELS:
            asks = _("Asks for each seat"), ON_OFF[by_seat]
            items.append(Item(Option(_("Boxers"), *asks, on=by_seat), switch_boxers))
        return items

    submenu(stage, _("Who is playing?"), items, _so_far(setup), Line.WHO_IS_PLAYING)


def _ask_level(stage: Stage, setup: Setup, by_seat: bool) -> None:
    items = [
        Item(
            Option(LEVEL_NAMES[level], detail, dice=(face,), picture=level.value),
            _starter(stage, setup, PERSON, level, by_seat=by_seat),
        )
        for level, (detail, face) in RIVALS.items()
    ]
    if GAMES[setup.game].players[-1] > 2:
        items.append(item(_("More seats"), partial(_ask_seats, stage, setup, by_seat)))
    submenu(stage, _("Pick your rival"), lambda: items, _so_far(setup), Line.PICK_A_RIVAL)


def _ask_seats(stage: Stage, setup: Setup, by_seat: bool) -> None:
    """Seat 1 is always a person, so that somebody is playing."""
    turns = list(SITTERS)
    chosen = [PERSON, Level.ROOKIE] + [EMPTY] * (GAMES[setup.game].players[-1] - 2)

    def change(seat: int) -> None:
        chosen[seat] = turns[(turns.index(chosen[seat]) + 1) % len(turns)]

    def seat_item(seat: int) -> Item:
        label = _("Seat {number}", number=seat + 1)
        return item(label, partial(change, seat), _("SELECT changes it"), SITTERS[chosen[seat]])

    def items() -> list[Item]:
        sitters = [sitter for sitter in chosen if sitter != EMPTY]
        taken = counted("{count} seat taken", "{count} seats taken", len(sitters))
        enough = len(sitters) in GAMES[setup.game].players
        # A card, so that a lit 1 leads on.
        card = Option(_("Start"), taken, value=1, dice=(1,), picture="computer")
        starts = [Item(card, _starter(stage, setup, *sitters, by_seat=by_seat))] * enough
        return [*map(seat_item, range(1, len(chosen))), *starts, item(BACK, stage.pop)]

    stage.push(LobbyList(stage, _("You are in seat 1"), items))
