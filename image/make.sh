#!/usr/bin/env bash
# Makes the card image, in dist/. Run it with `make image`, as root: see docs/image.md.
#
#   BASE   a Raspberry Pi OS Lite image to start from, in place of Debian
#   URL    the folder on the web that the image will be published in, for Imager's manifest
set -euo pipefail
umask 022

HERE=$(dirname "$(readlink -f "$0")")
readonly HERE SOURCE=${HERE%/*}
readonly PYTHON=${PYTHON:-$SOURCE/.venv/bin/python}
readonly WORK=$SOURCE/build/image
readonly DIST=${DIST:-$SOURCE/dist}
readonly LOG=$WORK/log
readonly BASE=${BASE:-}

source "$HERE/host.sh"
source "$HERE/base.sh"
source "$HERE/drivers.sh"
source "$HERE/system.sh"
source "$HERE/boot.sh"
source "$HERE/card.sh"

main() {
    local root=$WORK/root name
    name=dice-kiosk-$("$PYTHON" -m kiosk --version | cut -d' ' -f2)${BASE:+-raspios}
    prepare_host
    find_or_make_base
    step "Copying the base" copy_tree "$base" "$root"
    [[ $BASE ]] || step "Adding the driver that Debian leaves out" add_voltage_driver "$base" "$root"
    step "Running install.sh" run_installer "$root"
    step "Making it a cabinet" make_a_cabinet "$root"
    step "Making the boot partition" make_boot_partition "$root"
    step "Compressing the system" make_system_partition "$root"
    step "Putting the card together" assemble_card "$root" "$WORK/card.img"
    step "Compressing the image" publish "$root" "$WORK/card.img" "$DIST/$name"
    rm -rf "$root" "$WORK"/*.part
    progress "Done: $DIST/$name.img.xz, $(($(stat -c %s "$DIST/$name.img.xz") / 1000000)) MB"
}

main
