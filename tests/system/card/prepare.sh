#!/usr/bin/env bash
# Makes what the tests of the card need besides the image, under build/image. Run `make image` first.
set -euo pipefail
SOURCE=$(readlink -f "$(dirname "$0")/../../..")
readonly SOURCE HERE=$SOURCE/image WORK=$SOURCE/build/image
readonly LOG=$WORK/test.log
# shellcheck source=../../../image/host.sh
source "$HERE/host.sh"
# shellcheck source=../../../image/drivers.sh
source "$HERE/drivers.sh"

# Debian 12's QEMU has no Pi 4. Trixie's is unpacked, and run on its own libraries.
unpack_qemu() {
    [[ ! -e $WORK/qemu/start ]] || return 0
    rm -rf "$WORK/qemu"
    mmdebstrap --mode=root --variant=extract --include=base-files,qemu-system-arm trixie "$WORK/qemu"
    install /dev/stdin "$WORK/qemu/start" <<'END'
#!/bin/sh
usr=$(dirname "$0")/usr
libraries=$(dirname "$usr"/lib/*/libc.so.6)
exec "$libraries"/ld-linux*.so.* --library-path "$libraries" "$usr/bin/qemu-system-aarch64" "$@"
END
}

: >"$LOG"
step "Unpacking QEMU" unpack_qemu
# QEMU's Pi has only the firmware's frame buffer, and this makes a KMS device of that.
step "Compiling a display driver for it" compile_driver "$WORK/debian" drivers/gpu/drm/tiny/simpledrm.c
step "Making a stand-in for Raspberry Pi OS" bash "$SOURCE/tests/system/card/stand_in.sh" "$WORK"
BASE=$WORK/stand-in.img.xz DIST=$WORK/from-stand-in "$HERE/make.sh"
