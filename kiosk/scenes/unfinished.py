"""The offer to take up a game or a series that was left unfinished."""

import logging
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from kiosk.club.words import name_of
from kiosk.display.views import Likeness, Option
from kiosk.scenes.flows.flow import Flow, flow_of
from kiosk.scenes.flows.one_game import OneGame
from kiosk.scenes.flows.series import Series
from kiosk.scenes.lobby_menu import LobbyMenu
from kiosk.scenes.match import saved
from kiosk.scenes.match.real_game import RealGame
from kiosk.scenes.menu import Item
from kiosk.stage.stage import Scene, Stage
from kiosk.text.words import _, dotted

log = logging.getLogger(__name__)


def offer_to_resume(stage: Stage) -> Scene | None:
    """The menu that makes the offer, or None if there is nothing that can be taken up."""
    if unfinished := _saved_game(stage):
        return _offer_the_game(stage, *unfinished)
    for series in map(flow_of, stage.store.records.flows):
        flow = series.unfinished(stage) if series and issubclass(series, Series) else None
        if flow and flow.is_waiting:
            return _offer(stage, Item(flow.resume_option(), flow.take_up), flow.leave)
    return None


def give_up_the_saved_game(stage: Stage) -> None:
    """End any game that is in progress, so that its boxers keep their answers."""
    if unfinished := _saved_game(stage):
        _give_up(*unfinished)


def _saved_game(stage: Stage, panel: int | None = None) -> tuple[Flow, RealGame] | None:
    """The game that was in progress, if it can still be played. Somebody alone moves to `panel`."""
    if (text := stage.store.records.game) is None:
        return None
    try:
        loaded = saved.decode(text, panel).as_the_club_is(stage.store.records)
    except Exception as error:  # whatever is wrong with it, it must not stop the boot
        log.warning("The saved game cannot be read, and is dropped: %r", error)
        stage.store.save_game(None)
        return None
    if not loaded.match.has_begun:  # nothing has happened in it yet
        stage.store.save_game(None)
        return None
    try:
        flow = (flow_of(loaded.flow) or OneGame).of_match(stage, loaded)
        flow = flow or OneGame.of_match(stage, loaded)
        scene = RealGame(stage, loaded, flow)
        scene.view()
        scene.lamps()
    except Exception as error:
        log.warning("The saved game cannot be shown, so it is kept but not offered: %r", error)
        return None
    return flow, scene


def _offer_the_game(stage: Stage, flow: Flow, unfinished: RealGame) -> Scene:
    def resume() -> None:
        its_flow, scene = _saved_game(stage, stage.last_panel) or (flow, unfinished)
        its_flow.resume(scene)

    game, cards = unfinished.match.game, [seat.card for seat in unfinished.play.seats if seat.card]
    card = Option(_("Resume"), game.name, dice=game.dice, picture="resume")
    if cards:  # to pick it is to say that one is this boxer
        names = dotted(*map(name_of, cards))
        card = replace(card, dice=(), kicker=names, boxer=Likeness.of(cards[0]), picture="play")
    return _offer(stage, Item(card, resume), partial(_give_up, flow, unfinished))


def _give_up(flow: Flow, game: RealGame) -> None:
    flow.set_aside()
    game.give_up()


def _offer(stage: Stage, resume: Item, give_up: Callable[[], None]) -> Scene:
    items = [resume, Item(Option(_("New game"), dice=(6, 6), picture="new-game"), give_up)]
    return LobbyMenu(stage, _("Carry on?"), lambda: items, _("A game was not finished"))
