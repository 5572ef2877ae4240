"""The operator's settings. A game under way keeps the rules that it began with."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any

from kiosk.engine.game import HouseRule
from kiosk.engine.limits import COUNTDOWNS
from kiosk.games.catalogue import GAMES, house_rules
from kiosk.scenes.menu import ON_OFF, Item, item
from kiosk.scenes.operator.base import choice, confirm, done, submenu
from kiosk.scenes.stage import Stage
from kiosk.sound.cues import Cue
from kiosk.store.limits import SLEEP_CHOICES, TOP_VOLUME
from kiosk.store.records import Settings, change_settings
from kiosk.text.language import codes, own_name
from kiosk.text.words import Joined, Text, _

NO_TOP_SCORE = _("If changed: no top score")


def sound_items(stage: Stage) -> list[Item]:
    volumes = {level: level for level in range(1, TOP_VOLUME + 1)}
    return [
        setting(stage, _("Volume"), "volume", volumes, _("From 1 to {top}", top=TOP_VOLUME)),
        setting(stage, _("Mute"), "muted", ON_OFF, _("No sound at all")),
        setting(stage, _("Attract sound"), "attract_sound", ON_OFF, _("While nobody is playing")),
        setting(stage, _("Music"), "music", ON_OFF, _("In menus and games")),
        setting(stage, _("Voice"), "voice", ON_OFF, _("It speaks only English")),
    ]


def in_seconds(seconds: int) -> Text:
    return _("{seconds} s", seconds=seconds)


def help_items(stage: Stage) -> list[Item]:
    countdowns = {float(n): in_seconds(n) for n in COUNTDOWNS}
    return [
        setting(stage, _("Countdown"), "countdown", countdowns, NO_TOP_SCORE),
        setting(stage, _("Show the target"), "show_target", ON_OFF, NO_TOP_SCORE),
        setting(stage, _("Hints"), "hints", ON_OFF, _("On a tap of SELECT")),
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
        if (hidden ^ {key}) >= GAMES.keys():
            stage.play(Cue.REFUSE)
        else:
            _change(stage, lambda settings: replace(settings, hidden_games=hidden ^ {key}))

    return [
        item(
            game.name,
            partial(switch, key),
            _("At least one stays on"),
            ON_OFF[key not in hidden],
        )
        for key, game in GAMES.items()
    ]


def motion_item(stage: Stage) -> Item:
    return setting(
        stage, _("Reduced motion"), "reduced_motion", ON_OFF, _("Calm screens and lamps")
    )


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


def setting(stage: Stage, label: Text, key: str, choices: Mapping[Any, Text], detail: Text) -> Item:
    def store(value: Any) -> None:
        _change(stage, lambda settings: replace(settings, **{key: value}))

    return choice(stage, label, getattr(stage.settings, key), choices, detail, store)
