"""Waking another thread, which is done several times at every press."""

from threading import Event


class Wake(Event):
    """An Event that takes no lock to be set again, while its thread has yet to look."""

    def set(self) -> None:
        if not self.is_set():
            super().set()
