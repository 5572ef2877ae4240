"""Showing a folder in the desktop's own file manager.

SDL_OpenURL would do it, but SDL keeps that for the main thread, and this is an errand.
"""

import os
import sys
from pathlib import Path
from subprocess import DEVNULL, Popen, TimeoutExpired

#: Seconds in which a failure would show. xdg-open may last as long as the window that it opens.
TIMEOUT = 2.0


def show_folder(folder: Path) -> bool:
    """Open a folder in the file manager, from any thread. Returns whether that worked."""
    try:
        if sys.platform == "win32":
            os.startfile(folder)
            return True
        command = ["open" if sys.platform == "darwin" else "xdg-open", str(folder.absolute())]
        opener = Popen(
            command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True
        )
        return opener.wait(TIMEOUT) == 0
    except TimeoutExpired:
        return True
    except OSError:
        return False
