"""The games on offer, and starting or resuming one. A new game is one more entry in GAMES."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any, Literal

import msgspec

from kiosk.games.knockout import Mode
from kiosk.scenes import how_to_play
from kiosk.scenes.game import GameScene, Saved
from kiosk.scenes.match import HEAD_TO_HEAD, Setup
from kiosk.scenes.stage import Stage
from kiosk.store.limits import checked
from kiosk.store.records import Settings
from kiosk.views import Option, PageView

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Game:
    card: Option
    players: range
    modes: tuple[Mode, ...]
    #: Scenes are named, and loaded when they are wanted, so that the menu does not wait for them.
    scene_name: str
    pages: Callable[[Settings], list[PageView]]
    practice_name: str

    @property
    def scene(self) -> type[GameScene[Any]]:
        scene: type[GameScene[Any]] = resolve_name(self.scene_name)
        return scene

    def practice(self, stage: Stage) -> GameScene[Any]:
        scene: GameScene[Any] = resolve_name(self.practice_name).start(stage)
        return scene


GAMES = {
    "main-event": Game(
        Option("Main Event", "1-2 players · take turns", dice=(3, 5), kicker="Number Knockout"),
        range(1, 3),
        tuple(Mode),
        "kiosk.scenes.knockout:KnockoutScene",
        how_to_play.main_event_pages,
        "kiosk.scenes.practice:KnockoutPractice",
    ),
    HEAD_TO_HEAD: Game(
        Option("Head to Head", "2 players · a race", dice=(4, 2), kicker="Number Knockout"),
        range(2, 3),
        tuple(Mode),
        "kiosk.scenes.knockout:KnockoutScene",
        how_to_play.head_to_head_pages,
        "kiosk.scenes.practice:KnockoutPractice",
    ),
    "ten-thousand": Game(
        Option("Ten Thousand", "1-6 players · roll or bank", dice=(1, 5), kicker="Push your luck"),
        range(1, 7),
        (),
        "kiosk.scenes.ten_thousand:TenThousandScene",
        how_to_play.ten_thousand_pages,
        "kiosk.scenes.practice:TenThousandPractice",
    ),
}


def on_offer(settings: Settings) -> dict[str, Game]:
    return {key: game for key, game in GAMES.items() if key not in settings.hidden_games} or GAMES


def start(stage: Stage, setup: Setup) -> None:
    scene = GAMES[setup.game].scene.new(stage, setup, stage.services.seeds.getrandbits(63))
    stage.last_setup = setup
    stage.show(scene)
    scene.begin()


def saved_game(stage: Stage) -> GameScene[Any] | None:
    """The game that was in progress, if there is one that can still be played."""
    text = stage.store.records.game
    if text is None:
        return None
    try:
        scene = _read(stage, text)
    except Exception as error:  # whatever is wrong with it, it must not stop the boot
        log.warning("The saved game cannot be read, and is dropped: %r", error)
        stage.store.save_game(None)
        return None
    try:
        scene.view()
        scene.lamps()
    except Exception as error:
        log.warning("The saved game cannot be shown, so it is kept but not offered: %r", error)
        return None
    return scene


def _read(stage: Stage, text: str) -> GameScene[Any]:
    saved = msgspec.json.decode(text, type=Saved)
    game, players = GAMES[saved.match.setup.game], len(saved.match.setup.seats)
    checked("the number of players", players, Literal[tuple(game.players)])
    for seat in saved.match.plans:
        checked("a computer's seat", seat, Literal[tuple(range(players))])
    msgspec.convert(saved.state, game.scene.state_limits(players))
    return game.scene(stage, saved.match, msgspec.convert(saved.state, game.scene.state_type))


def resume(stage: Stage, scene: GameScene[Any]) -> None:
    stage.last_setup = scene.match.setup
    stage.show(scene)
    scene.resume()
