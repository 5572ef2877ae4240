"""The operator's settings. A game under way keeps the rules that it began with."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from kiosk.cues import Cue
from kiosk.scenes.catalogue import GAMES
from kiosk.scenes.menu import Item, item
from kiosk.scenes.operator.base import confirm, done, submenu
from kiosk.scenes.stage import Stage
from kiosk.store.limits import COUNTDOWNS, GOALS, OPENINGS, TOP_VOLUME
from kiosk.store.records import Settings, change_settings

ON_OFF = {True: "On", False: "Off"}
YES_NO = {True: "Yes", False: "No"}
NO_TOP_SCORE = "If changed: no top score"


def sound_items(stage: Stage) -> list[Item]:
    volumes = {level: str(level) for level in range(1, TOP_VOLUME + 1)}
    return [
        _setting(stage, "Volume", "volume", volumes, f"From 1 to {TOP_VOLUME}"),
        _setting(stage, "Mute", "muted", ON_OFF, "No sound at all"),
        _setting(stage, "Attract sound", "attract_sound", ON_OFF, "While nobody is playing"),
    ]


def help_items(stage: Stage) -> list[Item]:
    countdowns = {float(seconds): f"{seconds} s" for seconds in COUNTDOWNS}
    return [
        _setting(stage, "Countdown", "countdown", countdowns, NO_TOP_SCORE),
        _setting(stage, "Show the target", "show_target", ON_OFF, NO_TOP_SCORE),
        _setting(stage, "Hints", "hints", ON_OFF, "On a tap of SELECT"),
    ]


def house_items(stage: Stage) -> list[Item]:
    def points(values: tuple[int, ...]) -> dict[int, str]:
        return {value: f"{value:,}" for value in values}

    rule = partial(_setting, stage, detail=NO_TOP_SCORE, house=True)
    return [
        rule("Goal", "goal", points(GOALS)),
        rule("Opening score", "opening", points(OPENINGS)),
        rule("4+2 is 3 pairs", "four_and_pair_is_three_pairs", YES_NO),
        rule("Final bust", "final_bust_loses", {False: "Keeps", True: "Loses"}),
        rule("4-6 alike", "doubling", {True: "Double", False: "Add"}),
    ]


def game_items(stage: Stage) -> list[Item]:
    hidden = stage.settings.hidden_games

    def switch(key: str) -> None:
        if (hidden ^ {key}) >= GAMES.keys():
            stage.play(Cue.REFUSE)
        else:
            _change(stage, lambda settings: replace(settings, hidden_games=hidden ^ {key}))

    return [
        item(
            game.card.label,
            partial(switch, key),
            "At least one stays on",
            ON_OFF[key not in hidden],
        )
        for key, game in GAMES.items()
    ]


def motion_item(stage: Stage) -> Item:
    return _setting(stage, "Reduced motion", "reduced_motion", ON_OFF, "Calm screens and lamps")


def defaults_item(stage: Stage) -> Item:
    def restore() -> None:
        _change(stage, lambda settings: Settings())
        done(stage, "Defaults restored")

    action = partial(confirm, stage, "Restore defaults?", "Scores are kept", restore)
    return item("Restore defaults", action, "Scores are kept")


def _change(stage: Stage, adjust: Callable[[Settings], Settings]) -> None:
    stage.store.change(change_settings(adjust))


def _setting(
    stage: Stage, label: str, key: str, choices: Mapping[Any, str], detail: str, house: bool = False
) -> Item:
    """Two choices are switched in place; more get a list of their own."""
    current = getattr(stage.settings.house if house else stage.settings, key)

    def store(value: Any) -> None:
        if house:
            _change(stage, lambda now: replace(now, house=replace(now.house, **{key: value})))
        else:
            _change(stage, lambda now: replace(now, **{key: value}))

    def take(value: Any) -> None:
        store(value)
        stage.pop()

    def choose() -> None:
        if len(choices) == 2:
            store(not current)
            return
        items = [item(name, partial(take, value), detail) for value, name in choices.items()]
        submenu(stage, label, lambda: items, [*choices, current].index(current))

    return item(label, choose, detail, choices.get(current, str(current)))
