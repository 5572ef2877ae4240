"""Run on a modelled Pi: claims the pins again and again, and says each time if a press came."""

import os
import sys
from contextlib import closing
from pathlib import Path
from threading import Semaphore

from kiosk.config import Config
from kiosk.hal.pi import pi_platform
from kiosk.hal.pins import Pins
from tests.system.modelled.pi import GROUND


def hears_a_press(config, hands):
    edges, heard = Semaphore(0), []
    with pi_platform(config) as platform, closing(Pins(platform.pins)) as pins:
        for number in config.buttons.values():
            pins.input(number, lambda *_: edges.release())
        for closed in (True, False):
            hands.write(bytes([number, GROUND, closed, 0]))
            heard.append(edges.acquire(timeout=1))
    return all(heard)


if __name__ == "__main__":
    # On one processor, lgpio's threads have to wait for this one, as they may on a busy Pi.
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    config = Config()
    with Path(os.environ["MODEL_ROOT"], "hands").open("r+b", buffering=0) as hands:
        for _ in range(int(sys.argv[1])):
            print("heard" if hears_a_press(config, hands) else "deaf")
