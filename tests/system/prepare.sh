#!/usr/bin/env bash
# Installs and builds all that the system tests run on: see docs/system-test.md.
set -euo pipefail
cd "$(dirname "$0")/../.."
readonly RELEASES=${RELEASES:-bookworm trixie}
# Only the test of upgrading needs disks with the first release on them.
readonly OLD_DISKS=${OLD_DISKS:-yes}
readonly FIRST_RELEASE=dc85731
readonly WORK=$PWD/build/system
readonly DISKS=tests/system/emulated/disks.sh

if [[ $(id -u) != 0 || $(uname -m) != x86_64 || ! -e /etc/debian_version ]]; then
    echo "The system test needs root, on x86-64 Debian." >&2
    exit 1
fi

packages=(debian-archive-keyring dosfstools e2fsprogs exfatprogs fdisk kmod mmdebstrap mtools qemu-system-x86)
if [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "${packages[@]}" 2>&1 | sort -u) != installed ]]; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${packages[@]}" >/dev/null
fi

# Runs a command, and shows its output only if it fails.
quietly() {
    local log=$WORK/$1.log
    echo "Making $1"
    "${@:2}" >"$log" 2>&1 || { tail -n 40 "$log" && return 1; }
}

# Unpacks a commit or, given none, the files as they are now.
unpack() {
    rm -rf "$1" && mkdir -p "$1"
    if [[ $2 ]]; then
        git archive "$2"
    else
        git ls-files -z --cached --others --exclude-standard | tar --create --null --ignore-failed-read --files-from=-
    fi | tar --extract --directory="$1"
}

unpack "$WORK/source" "${REVISION:-}"
[[ $OLD_DISKS == no ]] || unpack "$WORK/old-source" "$FIRST_RELEASE"
quietly modelled tests/system/modelled/prepare.sh &
modelled=$!
for release in $RELEASES; do
    quietly "$release-base" "$DISKS" base "$release"
    [[ $OLD_DISKS == no ]] ||
        quietly "$release-old" "$DISKS" install "$release" "$release-old" "$WORK/old-source" &
    quietly "$release" "$DISKS" install "$release" "$release" "$WORK/source"
    wait $!
done
wait "$modelled"
