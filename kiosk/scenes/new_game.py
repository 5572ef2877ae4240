"""From a game's card to its start: which sums, and who is playing."""

from collections.abc import Callable
from functools import partial
from uuid import uuid4

from kiosk.display.views import Option
from kiosk.engine.game import Game, Setup
from kiosk.engine.match import Match
from kiosk.engine.rules import Options
from kiosk.engine.seats import LEVEL_NAMES, PERSON, Level
from kiosk.games.catalogue import GAMES
from kiosk.games.sums import WHICH_SUMS
from kiosk.scenes.boxers.menus import ask_who_is_at, ask_who_trains
from kiosk.scenes.lobby_menu import LobbyList, submenu
from kiosk.scenes.match.real_game import RealGame
from kiosk.scenes.match.saved import Loaded
from kiosk.scenes.menu import BACK, ON_OFF, Item, item
from kiosk.scenes.stage import Stage
from kiosk.sound.lines import Line
from kiosk.store import audits
from kiosk.text.words import Text, _, counted, dotted

RIVALS = {
    Level.ROOKIE: (_("Still learning"), 1),
    Level.CONTENDER: (_("A fair fight"), 3),
    Level.CHAMP: (_("Good luck!"), 6),
}
EMPTY = "empty"
SITTERS = {EMPTY: _("Empty"), PERSON: _("Player"), **LEVEL_NAMES}
VS_COMPUTER = _("vs Computer")


def start(stage: Stage, setup: Setup, again: bool = False, panel: int | None = None) -> None:
    """Begin a game, once it is known who is at its panels.

    Somebody alone plays at `panel`; with none, at the one that the last press means.
    """
    panel = stage.visitors.panel_meant(stage.last_panel if panel is None else panel)
    game, setup = GAMES[setup.game], setup._replace(panel=panel)
    if in_doubt := stage.visitors.in_doubt(setup):
        ask_who_is_at(stage, in_doubt[0], partial(start, stage, setup, panel=panel))
        return
    setup = setup._replace(cards=stage.visitors.cards(setup))
    if not again:
        stage.visitors.guest = ()
    state = game.first_state(setup, _options(stage, game, setup))
    match = Match(game, setup, state, stage.services.seeds.getrandbits(63))
    stage.tally[audits.started(setup)] += 1
    scene = RealGame(stage, Loaded(match, uuid4().hex, owners=setup.cards))
    scene.take_the_stage()
    scene.begin()


def _options(stage: Stage, game: Game, setup: Setup) -> Options:
    if not game.drill:
        return stage.settings.options
    if (boxer := stage.visitors.at(setup.panel)) is None:
        return stage.settings.options._replace(memory=stage.visitors.guest)
    table = game.personal_table(setup.mode)
    best = boxer.best(table.key) if table else None
    return stage.settings.options._replace(memory=boxer.memory, best=best.score if best else None)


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


def _starter(stage: Stage, setup: Setup, *sitters: str) -> Callable[[], None]:
    return partial(start, stage, setup._replace(sitters=sitters))


def ask_mode(stage: Stage, setup: Setup) -> None:
    game = GAMES[setup.game]
    ask_next = _ask_boxer if game.drill else _ask_players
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
    line = Line.WHICH_SUMS if game.which_mode == WHICH_SUMS else ""
    submenu(stage, game.which_mode, lambda: items, _so_far(setup), line)


def _ask_boxer(stage: Stage, setup: Setup) -> None:
    alone = setup._replace(sitters=(PERSON,))
    ask_who_trains(stage, _so_far(setup), lambda panel: start(stage, alone, panel=panel))


def _ask_players(stage: Stage, setup: Setup) -> None:
    game = GAMES[setup.game]

    def switch() -> None:
        nonlocal setup
        setup = setup._replace(twist=not setup.twist)

    def items() -> list[Item]:
        items = []
        for people in game.players:
            card = Option(_so_many(people), dice=(people,), picture=f"players-{people}")
            items.append(Item(card, _starter(stage, setup, *[PERSON] * people)))
        if 2 in game.players:
            card = Option(VS_COMPUTER, dice=(1, 6), picture="computer")
            items.append(Item(card, partial(_ask_level, stage, setup)))
        if twist := game.twist:
            option = Option(twist.name, twist.detail, ON_OFF[setup.twist], on=setup.twist)
            items.append(Item(option, switch))
        return items

    submenu(stage, _("Who is playing?"), items, _so_far(setup), Line.WHO_IS_PLAYING)


def _ask_level(stage: Stage, setup: Setup) -> None:
    items = [
        Item(
            Option(LEVEL_NAMES[level], detail, dice=(face,), picture=level.value),
            _starter(stage, setup, PERSON, level),
        )
        for level, (detail, face) in RIVALS.items()
    ]
    if GAMES[setup.game].players[-1] > 2:
        items.append(item(_("More seats"), partial(_ask_seats, stage, setup)))
    submenu(stage, _("Pick your rival"), lambda: items, _so_far(setup), Line.PICK_A_RIVAL)


def _ask_seats(stage: Stage, setup: Setup) -> None:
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
        starts = [Item(card, _starter(stage, setup, *sitters))] * enough
        return [*map(seat_item, range(1, len(chosen))), *starts, item(BACK, stage.pop)]

    stage.push(LobbyList(stage, _("You are in seat 1"), items))
