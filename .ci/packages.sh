#!/usr/bin/env bash
# Installs what `make test` and pygames.sh need on Debian 12, as root.
set -euo pipefail

# Without these, the tests of the window, GLES, the installer's style, the unit and a base are skipped.
packages=(
    dosfstools duktape fdisk libegl1 libgl1-mesa-dri libgles2 mtools python3-pil python3-pygame python3-venv
    openbox shellcheck systemd x11-utils xdotool xvfb
)
if [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "${packages[@]}" 2>&1 | sort -u) != installed ]]; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${packages[@]}" >/dev/null
fi
