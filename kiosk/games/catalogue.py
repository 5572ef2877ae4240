"""The games that this cabinet has, in the order of its menu."""

from kiosk.engine.game import Game, HouseRule, Table
from kiosk.games import career, knockout, ten_thousand, training

GAMES: dict[str, Game] = {}


def register(game: Game) -> None:
    GAMES[game.key] = game


def with_cards() -> dict[str, Game]:
    """Those that a player can choose."""
    return {key: game for key, game in GAMES.items() if game.has_card}


def tables() -> dict[str, Table]:
    return {table.key: table for game in GAMES.values() for table in game.tables}


def personal_tables() -> dict[str, Table]:
    """Those in which a boxer has a best."""
    return {table.key: table for game in GAMES.values() for table in game.tables + game.bests}


def house_rules() -> dict[str, HouseRule]:
    return {rule.key: rule for game in GAMES.values() for rule in game.house_rules}


register(knockout.MAIN_EVENT)
register(knockout.HEAD_TO_HEAD)
register(ten_thousand.TEN_THOUSAND)
register(training.TRAINING)
register(career.CAREER)
register(career.SIDE_BY_SIDE)
