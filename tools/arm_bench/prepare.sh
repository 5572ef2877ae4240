#!/usr/bin/env bash
# Makes the emulated ARM machine under build/arm, once. Needs root on Debian, and runs no ARM code.
#
#   vmlinuz, root.img   Debian Trixie for arm64, unpacked but not configured, with the locked wheels
#   compile FOLDER...   writes the bytecode of that machine's Python, at this machine's speed
set -euo pipefail
cd "$(dirname "$0")/../.."
readonly PIP=("${PYTHON:-python3}" -m pip --disable-pip-version-check)
readonly RELEASE=trixie VERSION=3.13
# The cloud kernel has NVMe and ext4 built in, so it boots with no ramdisk.
readonly GUEST=(
    base-files busybox linux-image-cloud-arm64
    python3 python3-pil python3-pygame libegl1 libgl1 libgles2 libgl1-mesa-dri
)
readonly HOST=(debian-archive-keyring e2fsprogs mmdebstrap qemu-system-arm)
mkdir -p build/arm
WORK=$(readlink -f build/arm)

install_tools() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "${HOST[@]}" 2>&1 | sort -u) != installed ]] || return 0
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${HOST[@]}" >/dev/null
}

unpack_debian() {
    rm -rf "$1"
    mmdebstrap --quiet --mode=root --variant=extract --arch="$2" --include="${*:3}" "$RELEASE" "$1"
}

# Bytecode depends on Python's version and not on the processor.
make_compiler() {
    unpack_debian "$WORK/python" "$(dpkg --print-architecture)" base-files python3
    install /dev/stdin "$WORK/compile" <<'END'
#!/bin/sh
usr=$(dirname "$0")/python/usr
libraries=$(dirname "$usr"/lib/*/libc.so.6)
exec "$libraries"/ld-linux*.so.* --library-path "$libraries" "$usr/bin/python3" -I -m compileall -q "$@"
END
}

make_disk() {
    local root=$WORK/root
    unpack_debian "$root" arm64 "${GUEST[@]}"
    "${PIP[@]}" install --quiet --quiet --root-user-action=ignore --no-deps --no-compile --requirement requirements.lock \
        --only-binary=:all: --python-version="$VERSION" --platform=manylinux{2014,_2_28}_aarch64 \
        --target="$root/usr/local/lib/python$VERSION/dist-packages"
    "$WORK/compile" "$root"/usr/lib/python3{,.*} "$root/usr/local/lib"
    install tools/arm_bench/init "$root/init"
    mkdir "$root/job"
    mv "$root"/boot/vmlinuz-* "$WORK/vmlinuz"
    rm -f "$WORK/root.img"
    mke2fs -q -t ext4 -d "$root" "$WORK/root.img" 1G >/dev/null
    rm -rf "$root"
}

recipe=$(cat tools/arm_bench/{prepare.sh,init} requirements.lock | sha256sum)
if [[ -e $WORK/done && $(<"$WORK/done") == "$recipe" ]] && command -v qemu-system-aarch64 >/dev/null; then
    exit 0
fi
if [[ $(id -u) != 0 || ! -e /etc/debian_version ]]; then
    echo "Making the ARM machine needs root, on Debian. It installs: ${HOST[*]}." >&2
    exit 1
fi
echo "Making the ARM machine" >&2
rm -f "$WORK/done"
install_tools
make_compiler
make_disk
echo "$recipe" >"$WORK/done"
