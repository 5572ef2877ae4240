"""The main menu, and the offer to resume that comes before it.

This is the first screen, so what a choice leads to is imported only as it is chosen. By then
`loop/warming.py` has loaded it.
"""

from functools import partial

from msgspec.structs import replace

from kiosk.display.views import Option
from kiosk.engine.game import Game
from kiosk.engine.rules import Setup
from kiosk.games.catalogue import GAMES, with_cards
from kiosk.scenes.lobby_menu import LobbyMenu, submenu
from kiosk.scenes.menu import BACK, Item, item
from kiosk.sound.lines import Line
from kiosk.stage.stage import Scene, Stage
from kiosk.text.language import codes, own_name
from kiosk.text.words import _

#: A card has the same number whichever others are on offer, so that a child can learn it. A game's
#: is its place in the catalogue.
AGAIN_NUMBER, BOXERS_NUMBER = 8, 9


def home(stage: Stage) -> Scene:
    """The first scene: an offer to take up whatever was left unfinished, or else the main menu."""
    records = stage.store.records
    if records.game is not None or records.flows.keys() - records.set_aside:
        from kiosk.scenes.unfinished import offer_to_resume

        if offer := offer_to_resume(stage):
            return offer
    return LobbyMenu(stage, _("Pick a game"), partial(_main_items, stage), line=Line.PICK_A_GAME)


def _card(game: Game) -> Option:
    card = Option(game.name, game.detail, dice=game.dice, kicker=game.kicker, picture=game.key)
    number = list(with_cards()).index(game.key) + 1
    return replace(card, number=number) if number < AGAIN_NUMBER else card


def _open(stage: Stage, game: Game) -> None:
    from kiosk.scenes.flows.flow import flow_of
    from kiosk.scenes.new_game import ask_mode

    if flow := flow_of(game.flow):
        flow.open(stage)
    else:
        ask_mode(stage, Setup(game.key))


def _main_items(stage: Stage) -> list[Item]:
    games, last = stage.settings.games, stage.last_setup
    items = [Item(_card(game), partial(_open, stage, game)) for game in games]
    boxers = Option(_("Boxers"), _("Make your own boxer"), picture="boxers", number=BOXERS_NUMBER)
    items += [
        Item(boxers, partial(_open_club, stage)),
        item(_("Top Scores"), partial(_show_top_scores, stage)),
        item(_("How to Play"), partial(_ask_lesson, stage)),
        item(_("Language"), partial(_ask_language, stage)),
    ]
    if last and GAMES[last.game] in games:
        items.insert(0, _play_again(stage, last))
    return items


def _play_again(stage: Stage, last: Setup) -> Item:
    from kiosk.scenes.flows.one_game import play_one_game
    from kiosk.scenes.new_game import describe

    game = GAMES[last.game]
    kicker = game.twist.name if game.twist and last.twist else game.name
    card = Option(_("Play again"), describe(last), dice=(6, 6), kicker=kicker, picture="again")
    return Item(replace(card, number=AGAIN_NUMBER), partial(play_one_game, stage, last, again=True))


def _open_club(stage: Stage) -> None:
    from kiosk.scenes.boxers.menus import open_club

    open_club(stage)


def _show_top_scores(stage: Stage) -> None:
    from kiosk.scenes.top_scores import TopScores

    stage.push(TopScores(stage, stage.pop))


def _ask_lesson(stage: Stage) -> None:
    from kiosk.scenes.how_to_play import Lesson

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
