"""The main menu, and the offer to resume that comes before it."""

import logging
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from kiosk.club.words import name_of
from kiosk.display.views import Likeness, Option
from kiosk.engine.game import Game
from kiosk.engine.rules import Setup
from kiosk.games.catalogue import GAMES, with_cards
from kiosk.scenes.boxers.menus import open_club
from kiosk.scenes.flows.flow import Flow, flow_of
from kiosk.scenes.flows.one_game import OneGame, play_one_game
from kiosk.scenes.flows.series import Series
from kiosk.scenes.how_to_play import Lesson
from kiosk.scenes.lobby_menu import LobbyMenu, submenu
from kiosk.scenes.match import saved
from kiosk.scenes.match.real_game import RealGame
from kiosk.scenes.menu import BACK, Item, item
from kiosk.scenes.new_game import ask_mode, describe
from kiosk.scenes.top_scores import TopScores
from kiosk.sound.lines import Line
from kiosk.stage.stage import Scene, Stage
from kiosk.text.language import codes, own_name
from kiosk.text.words import _, dotted

log = logging.getLogger(__name__)

#: A card has the same number whichever others are on offer, so that a child can learn it. A game's
#: is its place in the catalogue.
AGAIN_NUMBER, BOXERS_NUMBER = 8, 9


def home(stage: Stage) -> Scene:
    """The first scene: an offer to take up whatever was left unfinished, or else the main menu."""
    if unfinished := _saved_game(stage):
        return _offer_the_game(stage, *unfinished)
    for series in map(flow_of, stage.store.records.flows):
        flow = series.unfinished(stage) if series and issubclass(series, Series) else None
        if flow and flow.is_waiting:
            return _offer(stage, Item(flow.resume_option(), flow.take_up), flow.leave)
    return LobbyMenu(stage, _("Pick a game"), partial(_main_items, stage), line=Line.PICK_A_GAME)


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

    def give_up() -> None:
        flow.set_aside()
        unfinished.give_up()

    game, cards = unfinished.match.game, [seat.card for seat in unfinished.play.seats if seat.card]
    card = Option(_("Resume"), game.name, dice=game.dice, picture="resume")
    if cards:  # to pick it is to say that one is this boxer
        names = dotted(*map(name_of, cards))
        card = replace(card, dice=(), kicker=names, boxer=Likeness.of(cards[0]), picture="play")
    return _offer(stage, Item(card, resume), give_up)


def give_up_the_saved_game(stage: Stage) -> None:
    """End any game that is in progress, so that its boxers keep their answers."""
    if unfinished := _saved_game(stage):
        flow, game = unfinished
        flow.set_aside()
        game.give_up()


def _offer(stage: Stage, resume: Item, give_up: Callable[[], None]) -> Scene:
    items = [resume, Item(Option(_("New game"), dice=(6, 6), picture="new-game"), give_up)]
    return LobbyMenu(stage, _("Carry on?"), lambda: items, _("A game was not finished"))


def _card(game: Game) -> Option:
    card = Option(game.name, game.detail, dice=game.dice, kicker=game.kicker, picture=game.key)
    number = list(with_cards()).index(game.key) + 1
    return replace(card, number=number) if number < AGAIN_NUMBER else card


def _open(stage: Stage, game: Game) -> None:
    if flow := flow_of(game.flow):
        flow.open(stage)
    else:
        ask_mode(stage, Setup(game.key))


def _main_items(stage: Stage) -> list[Item]:
    games, last = stage.settings.games, stage.last_setup
    items = [Item(_card(game), partial(_open, stage, game)) for game in games]
    boxers = Option(_("Boxers"), _("Make your own boxer"), picture="boxers", number=BOXERS_NUMBER)
    items += [
        Item(boxers, partial(open_club, stage)),
        item(_("Top Scores"), lambda: stage.push(TopScores(stage, stage.pop))),
        item(_("How to Play"), partial(_ask_lesson, stage)),
        item(_("Language"), partial(_ask_language, stage)),
    ]
    if last and GAMES[last.game] in games:
        game = GAMES[last.game]
        kicker = game.twist.name if game.twist and last.twist else game.name
        card = Option(_("Play again"), describe(last), dice=(6, 6), kicker=kicker, picture="again")
        again = partial(play_one_game, stage, last, again=True)
        items.insert(0, Item(replace(card, number=AGAIN_NUMBER), again))
    return items


def _ask_lesson(stage: Stage) -> None:
    def teach(game: Game) -> None:
        stage.push(Lesson(stage, game))

    items = [Item(_card(game), partial(teach, game)) for game in stage.settings.games]
    submenu(stage, _("How to Play"), lambda: items)


def _ask_language(stage: Stage) -> None:
    def speak(code: str) -> None:
        stage.players_language = code
        stage.go_home()

    def card(place: int, code: str) -> Item:
        option = Option(own_name(code), dice=(place % 6 + 1,), picture=f"flag-{code}")
        return Item(option, partial(speak, code))

    items = [card(*listed) for listed in enumerate(codes())]
    items.append(item(BACK, stage.pop))
    focus = codes().index(stage.language)
    stage.push(LobbyMenu(stage, _("Language"), lambda: items, focus=focus))
