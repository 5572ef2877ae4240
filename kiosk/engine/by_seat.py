"""Helpers for tuples that go by seat."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def put(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])


def seats_with(value: T, by_seat: Sequence[T]) -> tuple[int, ...]:
    return tuple(seat for seat, held in enumerate(by_seat) if held == value)
