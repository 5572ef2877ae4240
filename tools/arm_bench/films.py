"""Films a job's games on this machine, which is far quicker than on the emulated one."""

import pickle
import sys
from collections.abc import Iterable
from pathlib import Path

import msgspec

from kiosk.bench.filming import Filmed, Frame, frames_of_every_game, scratch
from tools.arm_bench import release
from tools.arm_bench.job import FILMS, HDMI_RATE, JOB, OLED_RATE, Job


def film(games: Iterable[tuple[str, ...]], rate: int) -> list[Frame]:
    with scratch() as folder, Filmed(folder, seed=1) as cabinet:
        return [frame for game in games for frame in cabinet.film(game, rate)]


def require_on_offer(labels: tuple[str, ...]) -> None:
    """Filming would look for a missing label for ever."""
    with scratch() as folder, Filmed(folder, seed=1) as cabinet:
        for label in labels:
            if label not in cabinet.menu():
                sys.exit(f"{label!r} is not on the menu, which has {cabinet.menu()}")
            cabinet.choose(label)


def for_hdmi(job: Job) -> list[Frame]:
    if job.game:
        return film([job.game], HDMI_RATE)
    return film(release.GAMES, HDMI_RATE) if job.release else frames_of_every_game()


def main() -> None:
    job = msgspec.json.decode(Path(JOB).read_bytes(), type=Job)
    require_on_offer(job.game)
    films = {
        "frames": for_hdmi(job)[: job.first],
        "oled": film([job.game] if job.game else release.CONTESTS, OLED_RATE)[: job.first],
    }
    Path(FILMS).write_bytes(pickle.dumps(films))


if __name__ == "__main__":
    main()
