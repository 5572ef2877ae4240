"""Sets Dice Kiosk up in `.venv` and starts it, on a computer that has no `make`.

python play.py [OPTIONS]        plays; the options are those of `kiosk`
python play.py COMMAND ...      runs any command of `kiosk`, such as `progress`
python play.py test [OPTIONS]   runs the tests; the options are those of pytest
"""

import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def set_up(purpose: str, package: str) -> None:
    """Installs only the first time, and after `pyproject.toml` has changed, as `make` does."""
    done = VENV / f"for-{purpose}"
    if done.exists() and done.stat().st_mtime >= (ROOT / "pyproject.toml").stat().st_mtime:
        return
    print("Setting up. This needs the internet, and takes a minute.", flush=True)
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", package]
    if subprocess.call(pip, cwd=ROOT):
        sys.exit("Setting up failed. The lines above say why.")
    done.touch()


def main(words: list[str]) -> int:
    if words[:1] == ["test"]:
        set_up("test", ".[test]")
        pytest = [str(PYTHON), "-m", "pytest", "--numprocesses", "auto", "--dist", "worksteal"]
        return subprocess.call([*pytest, *words[1:]], cwd=ROOT)
    set_up("play", ".")
    return subprocess.call([str(PYTHON), "-m", "kiosk", *words])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
