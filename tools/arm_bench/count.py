"""Counts one part of a job, inside the emulated machine, and adds that to the job's counts."""

import gc
import logging
import os
import pickle
import sys
from pathlib import Path

import msgspec

from tools.arm_bench.job import COUNTS, FILMS, JOB, Counts, Job


class _Abort(logging.Handler):
    """The cabinet logs a picture that it cannot draw and shows a cheap one, which would pass."""

    def emit(self, record: logging.LogRecord) -> None:
        print(self.format(record), flush=True)
        os._exit(1)


def main(part: str) -> None:
    # This process is set up as the cabinet's is, which hides numpy before pygame is imported.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    import kiosk.loop.app  # noqa: F401
    from kiosk.text.language import codes, own_name
    from tools.arm_bench import frames, responses

    job = msgspec.json.decode(Path(JOB).read_bytes(), type=Job)
    films = pickle.loads(Path(FILMS).read_bytes())
    logging.getLogger("kiosk").addHandler(_Abort(logging.WARNING))
    sys.setswitchinterval(0.0005)  # as both versions have it
    if job.release:
        list(map(own_name, codes()))
        gc.freeze()
    else:
        from kiosk.loop.warming import warm_up
        from kiosk.store.settings import Settings

        warm_up(Settings())

    counts = msgspec.json.decode(Path(COUNTS).read_bytes(), type=Counts)
    match part:
        case "frames":
            # Kept to the end, since the release crashes SDL as it closes an offscreen window.
            monitor = frames.open_monitor()
            counts.film = frames.count(films[part], monitor, job.release)
        case "press":
            counts.responses[part] = responses.presses()
        case "oled":
            counts.responses[part] = list(responses.oled_updates(films[part]))
        case "decision":
            counts.responses[part] = list(responses.decisions(job.release))
    Path(COUNTS).write_bytes(msgspec.json.encode(counts))
    os._exit(0)  # without closing that window


if __name__ == "__main__":
    main(sys.argv[1])
