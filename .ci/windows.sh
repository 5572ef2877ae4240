#!/usr/bin/env bash
# Tries the program on Windows' own Python, under Wine. It needs micromamba, to fetch that Python.
#
#   windows.sh                 whole games, the store, each command and the window, on the wheel
#   windows.sh python ARG...   that Python, on the checkout that you are in
set -euo pipefail
checkout=$(realpath "$(dirname "$0")/..")
readonly WORK=$checkout/build/windows
# Later ones ask Windows its version in a way that crashes Debian 12's Wine.
readonly VERSION=3.11
# luma loads it, and later ones need a part of Windows 10 which that Wine lacks.
readonly CBOR='cbor2<6'
readonly TESTS=(
    tests/test_any_computer.py
    tests/upkeep
    tests/hardware/test_builds.py
    tests/play/test_console.py
    tests/strategy/test_simulate.py
)

export WINEPREFIX=$WORK/wine WINEDEBUG=-all WINEPATH=Z:$WORK/python/Library/bin
# Or Wine waits to offer .NET, a browser or its debugger, and adds to the desktop's menu.
export WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe,winemenubuilder.exe='
export SDL_AUDIODRIVER=dummy
# The first three would hide faults that somebody on Windows meets. The rest are Linux's own.
unset PYTHONUTF8 PYTHONIOENCODING PYTHONUNBUFFERED PYTHONDONTWRITEBYTECODE PYTHONPATH TMPDIR

# Through pipes, since Python under Wine cannot start with a Linux file as its output. Debian's own
# `wine` is a wrapper, which asks for the 32-bit Wine at every start.
wine() {
    { /usr/lib/wine/wine64 "$@" 2>&1 >&3 3>&- | cat >&2; } 3>&1 | cat
}

windows_python() {
    wine 'C:\venv\Scripts\python.exe' "$@"
}

set_up() {
    local packages=(python3-venv wine wine64 xauth xvfb)
    if [[ ! -f $WORK/python/python.exe ]] && ! command -v micromamba >/dev/null; then
        echo "This needs micromamba on the PATH, to fetch Windows' Python from conda-forge." >&2
        exit 1
    fi
    if [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "${packages[@]}" 2>&1 | sort -u) != installed ]]; then
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${packages[@]}" >/dev/null
    fi
    [[ -f $WORK/python/python.exe ]] ||
        micromamba create --quiet --yes --prefix "$WORK/python" --platform win-64 \
            --override-channels --channel conda-forge "python=$VERSION" >/dev/null
    [[ -x $WORK/fetcher/bin/pip ]] || python3 -m venv "$WORK/fetcher"
    if [[ ! -f $WINEPREFIX/drive_c/venv/Scripts/pip.exe ]]; then
        wine winecfg -v win10
        wine "$WORK/python/python.exe" -m venv 'C:\venv'
    fi
}

# Linux's pip does the fetching, since it knows the network. Windows' pip installs from what was
# fetched, and so is the judge of whether that is all that Windows needs.
install_wheel() {
    local pip=("$WORK/fetcher/bin/pip" -qq --disable-pip-version-check) wheel
    rm -rf "$WORK"/{source,built,wheels} && mkdir "$WORK/source"
    cp -r "$checkout"/{kiosk,pyproject.toml,README.md} "$WORK/source"
    # Some packages come only as source, which pip will not fetch for another system.
    "${pip[@]}" wheel --wheel-dir "$WORK/built" "$WORK/source"
    wheel=$(echo "$WORK"/built/dice_kiosk-*.whl)
    # It reads requirements as Linux would, so those that are only for Windows are named here.
    "${pip[@]}" download --dest "$WORK/wheels" --find-links "$WORK/built" --only-binary :all: \
        --platform win_amd64 --python-version "$VERSION" "${wheel}[test]" colorama tzdata "$CBOR"
    windows_python -m pip -qq uninstall --yes dice-kiosk
    windows_python -m pip -qq install --no-index --find-links "Z:$WORK/wheels" 'dice-kiosk[test]' "$CBOR"
}

# From a drive of its own. On Z:, which is Linux's root, the program would find /proc and /dev.
python_here() {
    ln -sfn "$(dirname "$(pwd -P)")" "$WINEPREFIX/dosdevices/d:"
    PYTHONPATH="D:\\$(basename "$(pwd -P)")" windows_python "$@"
}

check() {
    local copy=$WINEPREFIX/drive_c/checks
    echo "== Every test module loads"
    (cd "$checkout" && python_here -m pytest --collect-only -qq -p no:cacheprovider | tail -n 15)
    echo "== The wheel"
    # Only the tests and their tools go along, so that the checkout's own package cannot be imported.
    rm -rf "$copy" && mkdir "$copy"
    cp -r "$checkout"/{tests,tools,hardware,docs,pyproject.toml} "$copy"
    (cd "$copy" && windows_python -m pytest -q "${TESTS[@]}")
}

if (($#)) && [[ $1 != python ]]; then
    echo "Usage: $0 [python ARG...]" >&2
    exit 2
fi
# Wine's window needs a screen. This gives the whole run one that nobody sees.
if [[ -z ${WINDOWS_SCREEN:-} ]]; then
    set_up >&2 </dev/null
    if (($# == 0)) || [[ ! -f $WINEPREFIX/drive_c/venv/Scripts/kiosk.exe ]]; then
        install_wheel >&2 </dev/null
        /usr/lib/wine/wineserver --wait # or it would go on believing that there is no screen
    fi
    WINDOWS_SCREEN=yes exec xvfb-run --auto-servernum --server-args='-screen 0 1920x1080x24' "$0" "$@"
elif (($#)); then
    python_here "${@:2}"
else
    check
fi
