"""One boxer's menu: its grids of facts, its own help, renaming it and deleting it."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import partial
from typing import Any

from msgspec.structs import asdict, replace

from kiosk.arithmetic.hints import COUNTDOWNS
from kiosk.arithmetic.mastery import PACES
from kiosk.club import career, report
from kiosk.club.boxers import Boxer, Card
from kiosk.club.history import as_one
from kiosk.club.ladder import BY_KEY, GYMS
from kiosk.club.words import name_of, picture_name
from kiosk.controls import ARROWS
from kiosk.display.progress.views import BoxerMenuView, GridPage, GrowthPage, full_name
from kiosk.display.views import Likeness, MenuView
from kiosk.scenes.menu import BACK, Item, item
from kiosk.scenes.operator.base import (
    Notice,
    OperatorMenu,
    OperatorPages,
    OperatorWheel,
    choice,
    confirm,
    done,
)
from kiosk.scenes.operator.moving import class_item
from kiosk.scenes.operator.secret_codes import code_item
from kiosk.scenes.operator.undoing import undo_item
from kiosk.stage.stage import Stage
from kiosk.store.records import GAMES_KEPT
from kiosk.store.roster import delete_boxers, move_to_gym, rename_boxer, set_help
from kiosk.store.settings import NO_TOP_SCORE, ON_OFF, in_seconds
from kiosk.text.words import Message, Text, Wordings, _, counted

ERASED_LATER = Wordings(
    _("Waits in Deleted, and is erased after {games} games", games=GAMES_KEPT),
    _("Erased after {games} games", games=GAMES_KEPT),
)


def beside(
    menu: MenuView, boxer: Boxer | None, cards: tuple[tuple[int, Card], ...] = ()
) -> BoxerMenuView:
    """The menu, with this boxer's grids on show."""
    grids = tuple(grid for grid in (report.grids(boxer) if boxer else ()) if grid.operation.on_dice)
    return BoxerMenuView(
        **asdict(menu), card=boxer.card if boxer else None, grids=grids, cards=cards
    )


def naming(message: Message, card: Card) -> Text:
    """Fill a message's {name} with this boxer's: in full, where there is room for that."""
    return Wordings(message.of(name=full_name(card)), message.of(name=name_of(card)))


def listed_as(boxer: Boxer) -> Text:
    return boxer.card.initials or picture_name(boxer.card)


class ListOfBoxers(OperatorMenu):
    """A menu in which some items are boxers. The one in focus has its grids shown beside it."""

    repeats = ARROWS

    @property
    @abstractmethod
    def boxers(self) -> dict[int, Boxer]:
        """The boxers in this menu, by their place in it."""

    def place_of(self, label: Text) -> int:
        return [each.option.label for each in self._items()].index(label)

    def done_at(self, label: Text, outcome: Text) -> None:
        self._focus = self.place_of(label)
        done(self.stage, outcome)

    def view(self) -> BoxerMenuView:
        menu, boxers = super().view(), self.boxers
        cards = tuple((place, boxer.card) for place, boxer in boxers.items())
        return beside(menu, boxers.get(menu.focus), cards)


class BoxerMenu(OperatorMenu):
    """The operator's menu for one boxer."""

    def __init__(self, stage: Stage, boxer_id: str) -> None:
        super().__init__(stage, _("Boxers"), self._entries)
        self._boxer_id = boxer_id

    @property
    def _boxer(self) -> Boxer | None:
        """None if a restore over SSH has taken it away."""
        return self.stage.store.records.boxer(self._boxer_id)

    def _entries(self) -> list[Item]:
        own = _items(self.stage, self._boxer) if self._boxer else []
        return [*own, item(BACK, self.stage.pop)]

    def view(self) -> BoxerMenuView:
        boxer = self._boxer
        title = Wordings(full_name(boxer.card), name_of(boxer.card)) if boxer else self.title
        return beside(replace(super().view(), title=title), boxer)


def _items(stage: Stage, boxer: Boxer) -> list[Item]:
    card = boxer.card
    return [
        *_grid_items(stage, boxer),
        _growth_item(stage, boxer),
        *_help_items(stage, card),
        _career_item(stage, boxer),
        undo_item(stage, boxer),
        code_item(stage, boxer),
        *[class_item(stage, boxer)] * bool(stage.store.records.classes),
        item(_("Rename"), partial(_rename, stage, card), _("Can be undone")),
        item(_("Delete"), partial(_ask_to_delete, stage, card), _("Can be undone")),
    ]


def _grid_items(stage: Stage, boxer: Boxer) -> list[Item]:
    grids = [grid for grid in report.grids(boxer) if grid.is_worth_showing]

    def page(grid: report.Grid) -> GridPage:
        operation = grid.operation
        return GridPage(operation.name, remark=operation.summary, card=boxer.card, grid=grid)

    def opens(first: int, grid: report.Grid) -> Item:
        return item(
            grid.operation.name,
            lambda: stage.push(OperatorPages(stage, lambda: pages, stage.pop, first)),
            _("Facts that are fluent"),
            grid.fluency,
        )

    pages = list(map(page, grids))
    return [opens(*numbered) for numbered in enumerate(grids)]


def _growth_item(stage: Stage, boxer: Boxer) -> Item:
    history, title = tuple(boxer.history), _("Progress")
    bouts = counted("{count} bout", "{count} bouts", as_one(history).bouts)
    page = GrowthPage(title, remark=bouts, card=boxer.card, history=history)
    return item(title, lambda: stage.push(Notice(stage, page)), _("Graphs, bout by bout"))


def _career_item(stage: Stage, boxer: Boxer) -> Item:
    def move(key: str) -> None:
        stage.store.change(move_to_gym(boxer.card.id, BY_KEY[key]))

    gyms = {gym.key: gym.name for gym in GYMS}
    shown = choice(stage, _("Career"), career.home_gym(boxer).key, gyms, _("Move to a gym"), move)
    place = career.home_gym(boxer).place + 1
    value = f"{place}/{len(GYMS)}" if career.is_placed(boxer) else "-"
    return Item(replace(shown.option, value=value), shown.action)


def _help_items(stage: Stage, card: Card) -> list[Item]:
    def helps(label: Text, key: str, choices: Mapping[Any, Text], detail: Text) -> Item:
        def store(value: Any) -> None:
            stage.store.change(set_help(card.id, card.help._replace(**{key: value})))

        return choice(stage, label, getattr(card.help, key), choices, detail, store)

    longer = COUNTDOWNS[1:]  # everybody has the first
    countdowns = {0.0: ON_OFF[False]} | {float(n): in_seconds(n) for n in longer}
    return [
        helps(_("Countdown"), "countdown", countdowns, NO_TOP_SCORE),
        helps(_("Show the target"), "show_target", ON_OFF, NO_TOP_SCORE),
        helps(_("Pace"), "pace", {n: in_seconds(n) for n in PACES}, _("Time for a fluent answer")),
    ]


def _rename(stage: Stage, card: Card) -> None:
    def rename(initials: str) -> None:
        stage.store.change(rename_boxer(card.id, initials))
        stage.pop()

    boxer = Likeness.of(card)
    stage.push(OperatorWheel(stage, _("Rename"), boxer, rename, stage.pop, card.initials))


def deleted(count: int) -> Text:
    return counted("{count} boxer deleted", "{count} boxers deleted", count)


def _ask_to_delete(stage: Stage, card: Card) -> None:
    def delete() -> None:
        stage.store.change(delete_boxers([card.id]))
        stage.pop()
        done(stage, deleted(1))

    confirm(stage, naming(_("Delete {name}?"), card), ERASED_LATER, delete)
