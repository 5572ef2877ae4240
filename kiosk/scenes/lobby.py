"""The players' menus, from the main menu to the start of a game."""

import logging
from collections.abc import Callable, Sequence
from functools import partial

from kiosk.display.views import Option
from kiosk.engine.game import Game, Setup
from kiosk.engine.seats import LEVEL_NAMES, PERSON, Level
from kiosk.games.catalogue import GAMES
from kiosk.scenes.attract import Attract
from kiosk.scenes.how_to_play import Lesson
from kiosk.scenes.match import saved
from kiosk.scenes.match.real_game import RealGame, start
from kiosk.scenes.menu import BACK, Item, Menu, item
from kiosk.scenes.stage import Scene, Stage
from kiosk.scenes.top_scores import TopScores
from kiosk.text.language import codes, own_name
from kiosk.text.words import Text, _, counted, dotted

log = logging.getLogger(__name__)

RIVALS = {
    Level.ROOKIE: (_("Still learning"), 1),
    Level.CONTENDER: (_("A fair fight"), 3),
    Level.CHAMP: (_("Good luck!"), 6),
}
EMPTY = "empty"
SITTERS = {EMPTY: _("Empty"), PERSON: _("Player"), **LEVEL_NAMES}
VS_COMPUTER = _("vs Computer")


class LobbyMenu(Menu):
    name = "menu"
    shows_notices = True
    is_a_way_out = True

    @property
    def patience(self) -> float:
        return self.stage.timings.attract_after

    def left_alone(self) -> None:
        """The next to come are new people."""
        self.stage.last_setup = self.stage.players_language = None
        self.stage.show(Attract(self.stage))


class LobbyList(LobbyMenu):
    listed = True


def home(stage: Stage) -> Scene:
    if unfinished := _saved_game(stage):
        return _resume_menu(stage, unfinished)
    return LobbyMenu(stage, _("Pick a game"), partial(_main_items, stage))


def _saved_game(stage: Stage) -> RealGame | None:
    """The game that was in progress, if there is one that can still be played."""
    if (text := stage.store.records.game) is None:
        return None
    try:
        loaded = saved.decode(text)
    except Exception as error:  # whatever is wrong with it, it must not stop the boot
        log.warning("The saved game cannot be read, and is dropped: %r", error)
        stage.store.save_game(None)
        return None
    try:
        scene = RealGame(stage, loaded)
        scene.view()
        scene.lamps()
    except Exception as error:
        log.warning("The saved game cannot be shown, so it is kept but not offered: %r", error)
        return None
    return scene


def _resume_menu(stage: Stage, unfinished: RealGame) -> Scene:
    def resume() -> None:
        unfinished.take_the_stage()
        unfinished.resume()

    def discard() -> None:
        stage.store.save_game(None, urgent=True)
        stage.go_home()

    game = unfinished.match.game
    items = [
        Item(Option(_("Resume"), game.name, dice=game.dice), resume),
        item(_("New game"), discard),
    ]
    return LobbyMenu(stage, _("Carry on?"), lambda: items, _("A game was not finished"))


def _card(game: Game) -> Option:
    return Option(game.name, game.detail, dice=game.dice, kicker=game.kicker)


def _so_many(players: int) -> Text:
    return counted("{count} player", "{count} players", players)


def _mode_name(setup: Setup) -> Text:
    mode = GAMES[setup.game].mode(setup.mode)
    return mode.name if mode else ""


def _main_items(stage: Stage) -> list[Item]:
    games, last = stage.settings.games, stage.last_setup
    items = [Item(_card(game), partial(_ask_mode, stage, Setup(game.key))) for game in games]
    items += [
        item(_("Top Scores"), lambda: stage.push(TopScores(stage, stage.pop))),
        item(_("How to Play"), partial(_ask_lesson, stage)),
        item(_("Language"), partial(_ask_language, stage)),
    ]
    if last and GAMES[last.game] in games:
        sitting = _so_many(len(last.sitters)) if set(last.sitters) == {PERSON} else VS_COMPUTER
        detail, kicker = dotted(_mode_name(last), sitting), GAMES[last.game].name
        card = Option(_("Play again"), detail, dice=(6, 6), kicker=kicker)
        items.insert(0, Item(card, partial(start, stage, last)))
    return items


def _submenu(stage: Stage, title: Text, setup: Setup | None, items: Sequence[Item]) -> None:
    every = [*items, item(BACK, stage.pop)]
    so_far = dotted(GAMES[setup.game].name, _mode_name(setup)) if setup else ""
    stage.push(LobbyMenu(stage, title, lambda: every, so_far))


def _starter(stage: Stage, setup: Setup, *sitters: str) -> Callable[[], None]:
    return partial(start, stage, setup._replace(sitters=sitters))


def _ask_mode(stage: Stage, setup: Setup) -> None:
    game = GAMES[setup.game]
    if not game.modes:
        _ask_players(stage, setup)
        return
    items = [
        Item(
            Option(mode.name, mode.example, dice=mode.dice, kicker=mode.kicker),
            partial(_ask_players, stage, setup._replace(mode=mode.key)),
        )
        for mode in game.modes
    ]
    _submenu(stage, game.which_mode, setup, items)


def _ask_players(stage: Stage, setup: Setup) -> None:
    players = GAMES[setup.game].players
    items = [
        Item(Option(_so_many(n), dice=(n,)), _starter(stage, setup, *[PERSON] * n)) for n in players
    ]
    if 2 in players:
        # A card where there is room, so that somebody alone cannot miss it.
        computer = Option(VS_COMPUTER, dice=(1, 6) if len(items) < 3 else ())
        items.append(Item(computer, partial(_ask_level, stage, setup)))
    _submenu(stage, _("Who is playing?"), setup, items)


def _ask_level(stage: Stage, setup: Setup) -> None:
    items = [
        Item(
            Option(LEVEL_NAMES[level], detail, dice=(face,)), _starter(stage, setup, PERSON, level)
        )
        for level, (detail, face) in RIVALS.items()
    ]
    if GAMES[setup.game].players[-1] > 2:
        items.append(item(_("More seats"), partial(_ask_seats, stage, setup)))
    _submenu(stage, _("Pick your rival"), setup, items)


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
        starts = [item(_("Start"), _starter(stage, setup, *sitters), taken)] * enough
        return [*map(seat_item, range(1, len(chosen))), *starts, item(BACK, stage.pop)]

    stage.push(LobbyList(stage, _("You are in seat 1"), items))


def _ask_lesson(stage: Stage) -> None:
    def teach(game: Game) -> None:
        stage.push(Lesson(stage, game))

    items = [Item(_card(game), partial(teach, game)) for game in stage.settings.games]
    _submenu(stage, _("How to Play"), None, items)


def _ask_language(stage: Stage) -> None:
    def speak(code: str) -> None:
        stage.players_language = code
        stage.go_home()

    items = [item(own_name(code), partial(speak, code)) for code in codes()]
    items.append(item(BACK, stage.pop))
    focus = codes().index(stage.language)
    stage.push(LobbyList(stage, _("Language"), lambda: items, focus=focus))
