#!/usr/bin/env bash
# Builds the wheel, and plays on it with each pygame that a cabinet may have.
#
#   pygames.sh short   whole games, the art, sound, the window and each kind of screen; for .ci/run
#   pygames.sh long    every test of the screens, the window and the hardware; for `make release-check`
set -euo pipefail
cd "$(dirname "$0")/.."

case ${1:-} in
    short)
        tests=(
            tests/screens/test_{art,glass,gym,lettering,motion,painter}.py
            tests/hardware/test_{builds,oled,sound,sound_cards}.py
            tests/play/test_computer_and_coach.py
            tests/window/test_window.py
        )
        ;;
    long) tests=(tests/screens tests/hardware tests/window tests/play/test_computer_and_coach.py) ;;
    *) echo "Usage: $0 short|long" >&2 && exit 2 ;;
esac

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset PYTHONDONTWRITEBYTECODE

.venv/bin/python -m build --outdir "$scratch/dist" . >/dev/null
wheel=$(echo "$scratch"/dist/*.whl)
# Only the tests and their tools go along, so that the checkout's own package cannot be what is imported.
cp -r tests tools hardware docs play.py pyproject.toml "$scratch"
cd "$scratch"

# Runs the command and the tests on the wheel in the named venv. A failure is told of at the end.
failed=()
play_on() {
    local venv=$1 pygame=$2 name=$3
    shift 3
    echo "== $name"
    "$venv/bin/python" -c "import pygame; print(pygame.version.ver, getattr(pygame, 'IS_CE', ''))" |
        tail -n 1 | grep -E "$pygame" &&
        echo "choose Ten Thousand" | SDL_VIDEODRIVER=dummy "$venv/bin/kiosk" --data-dir data |
        grep "WHO IS PLAYING" &&
        "$venv/bin/python" -m pytest -q --numprocesses auto --dist worksteal "${tests[@]}" "$@" ||
        failed+=("$name")
}

python3 -m venv plain
plain/bin/pip install --quiet "${wheel}[test]"
# `make test` has this pygame.
play_on plain '^2\.' "The wheel, as pip installs it" --ignore tests/screens/test_layout.py

plain/bin/pip uninstall --quiet --yes pygame pygame-ce
plain/bin/pip install --quiet pygame-ce
play_on plain ' (1|True)$' "On pygame-ce"

/usr/bin/python3 -m venv --system-site-packages debian
debian/bin/pip install --quiet "${wheel}[test]"
play_on debian '^2\.1\.2 ' "On Debian's pygame and Pillow, as on a Pi with Bookworm"

for name in "${failed[@]}"; do
    echo "FAILED: $name" >&2
done
((${#failed[@]} == 0))
