"""The operator's settings. A game under way keeps the rules that it began with."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any

from kiosk.engine.game import HouseRule
from kiosk.games.catalogue import GAMES, house_rules, with_cards
from kiosk.scenes.menu import Item, item
from kiosk.scenes.operator.base import choice, confirm, done, submenu
from kiosk.sound.cues import Cue
from kiosk.stage.stage import Stage
from kiosk.store.records import change_settings
from kiosk.store.settings import LISTINGS, NO_TOP_SCORE, ON_OFF, SLEEP_CHOICES, Page, Settings
from kiosk.text.language import codes, own_name
from kiosk.text.words import Joined, Text, _


def listed_on(stage: Stage, page: Page) -> list[Item]:
    """An item for each setting that is declared to be on this page."""

    def store(key: str, value: Any) -> None:
        _change(stage, lambda settings: replace(settings, **{key: value}))

    return [
        choice(stage, label, getattr(stage.settings, key), choices, detail, partial(store, key))
        for key, (its_page, label, detail, choices) in LISTINGS.items()
        if its_page is page
    ]


def with_house_rules() -> Text:
    names = tuple(game.name for game in GAMES.values() if game.house_rules)
    return _("For {games}", games=Joined(", ", names))


def house_items(stage: Stage) -> list[Item]:
    def rule_item(rule: HouseRule) -> Item:
        def adjust(value: Any, settings: Settings) -> Settings:
            others = {key: held for key, held in settings.house.items() if key != rule.key}
            changed = {} if value == rule.standard else {rule.key: value}
            return replace(settings, house=others | changed)

        def store(value: Any) -> None:
            _change(stage, partial(adjust, value))

        current = stage.settings.house.get(rule.key, rule.standard)
        return choice(stage, rule.name, current, rule.choices, NO_TOP_SCORE, store)

    return list(map(rule_item, house_rules().values()))


def game_items(stage: Stage) -> list[Item]:
    hidden = stage.settings.hidden_games

    def switch(key: str) -> None:
        if (hidden ^ {key}) >= with_cards().keys():
            stage.perform(Cue.REFUSE)
        else:
            _change(stage, lambda settings: replace(settings, hidden_games=hidden ^ {key}))

    return [
        item(
            game.name,
            partial(switch, key),
            _("At least one stays on"),
            ON_OFF[key not in hidden],
        )
        for key, game in with_cards().items()
    ]


def sleep_item(stage: Stage) -> Item:
    def named(seconds: float) -> Text:
        return _("{minutes} min", minutes=round(seconds / 60)) if seconds else _("Never")

    def store(seconds: int) -> None:
        chosen = seconds if seconds in SLEEP_CHOICES else None  # the config's own
        _change(stage, lambda settings: replace(settings, sleep_after=chosen))

    times = sorted({*SLEEP_CHOICES, stage.timings.sleep_after}, key=lambda each: each or inf)
    choices, detail = {each: named(each) for each in times}, _("When left alone")
    return choice(stage, _("Sleep"), stage.sleep_after, choices, detail, store)


def language_item(stage: Stage) -> Item:
    def adjust(code: str, settings: Settings) -> Settings:
        return replace(settings, language=code)

    def take(code: str) -> None:
        stage.players_language = None
        _change(stage, partial(adjust, code))
        stage.pop()

    def choose() -> None:
        items = [item(own_name(code), partial(take, code), detail) for code in codes()]
        submenu(stage, label, lambda: items, codes().index(stage.language))

    label, detail = _("Language"), _("Players can change it")
    return item(label, choose, detail, own_name(stage.language))


def defaults_item(stage: Stage) -> Item:
    def restore() -> None:
        _change(stage, lambda settings: Settings())
        done(stage, _("Defaults restored"))

    action = partial(confirm, stage, _("Restore defaults?"), _("Scores are kept"), restore)
    return item(_("Restore defaults"), action, _("Scores are kept"))


def _change(stage: Stage, adjust: Callable[[Settings], Settings]) -> None:
    stage.store.change(change_settings(adjust))
