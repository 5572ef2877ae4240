"""The computer, who stands in when a child is left without a partner."""

from kiosk.games.career.players import PLAYERS

__all__ = ["PLAYERS"]
