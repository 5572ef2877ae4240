"""The solvers' public functions. Nothing is solved, or read from disk, until it is asked for."""

from kiosk.games.knockout.solver import expected_score, knockout_chance
from kiosk.games.ten_thousand.solver.duel import win_chance

__all__ = ["expected_score", "knockout_chance", "win_chance"]
