#!/usr/bin/env bash
# Makes what the modelled Pi runs on, in build/system/modelled: the libraries that stand in for its
# devices, and a venv with Debian's Python and pygame and the real lgpio. Needs root on Debian.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
cd "$here/../../.."
build=build/system/modelled

packages=(
    gcc libc6-dev libdrm-dev python3-dev swig
    python3-evdev python3-pil python3-pygame python3-venv
    libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri libgles2
)
installed=$(dpkg-query --show --showformat '${db:Status-Status}\n' "${packages[@]}" 2>/dev/null || true)
if [[ $(grep -cx installed <<<"$installed") -lt ${#packages[@]} ]]; then
    apt=(apt-get -qq -o DPkg::Lock::Timeout=300)
    "${apt[@]}" update
    DEBIAN_FRONTEND=noninteractive "${apt[@]}" install -y --no-install-recommends "${packages[@]}" >/dev/null
fi

# The installer's packages. kiosk itself is run from this checkout.
venv=$build/venv
if [[ ! $venv/ready -nt requirements.lock || ! $venv/ready -nt $here/prepare.sh ]]; then
    /usr/bin/python3 -m venv --clear "$venv"
    pip=("$venv/bin/pip" install --quiet --no-deps --use-pep517)
    "${pip[@]}" --requirement requirements.lock
    # From source, as Raspberry Pi's package is. PYPI links its C library in.
    PYPI=1 CFLAGS=-Wno-error=incompatible-pointer-types "${pip[@]}" --no-binary lgpio lgpio==0.2.2.0
    /usr/bin/python3 -m venv --system-site-packages --without-pip "$venv"
    touch "$venv/ready"
fi

cp --parents hardware/*/kiosk.toml "$venv" # for set-up, as install.sh does

gcc -std=gnu11 -O2 -Wall -Wextra -Werror -D_GNU_SOURCE -I/usr/include/libdrm \
    -shared -fPIC -pthread -o "$build/devices.so" "$here"/devices/*.c
