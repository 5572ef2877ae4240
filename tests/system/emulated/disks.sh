#!/usr/bin/env bash
# Makes the emulated Pi's software under build/system. Needs root on x86-64 Debian.
#
#   disks.sh base RELEASE                  Debian, dressed as Raspberry Pi OS Lite; made once
#   disks.sh install RELEASE NAME SOURCE   NAME-root/ and NAME.img: the base after SOURCE/install.sh
#   disks.sh upgrade IMAGE SOURCE          runs SOURCE/install.sh on a disk that has been in use
#   disks.sh run IMAGE|ROOT COMMAND...     runs one of its programs, at this machine's speed
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive

HERE=$(dirname "$(readlink -f "$0")")
WORK=$(readlink -m "$HERE/../../../build/system")
KERNEL=$WORK/kernel
BOOT_MODULES=(virtio_pci virtio_blk crc32c_generic ext4)
MODULES=(
    virtio_gpu virtio_console autofs4 configfs overlay evdev i6300esb i2c_dev
    xhci_pci usbhid hid_generic uhid
    usb_storage sd_mod vfat exfat nls_cp437 nls_ascii nls_utf8
    snd_hda_intel snd_hda_codec_generic snd_usb_audio
)

# Mounts made by this script last no longer than it does, however it ends.
[[ ${IN_NAMESPACE:-} ]] || IN_NAMESPACE=1 exec unshare --mount --pid --fork --kill-child "$0" "$@"

inside() {
    # shellcheck disable=SC2016
    unshare --mount sh -ec 'mount -t proc proc "$0/proc"; mount --rbind /dev "$0/dev"
        mount -t tmpfs run "$0/run"; exec chroot "$0" "$@"' "$1" \
        env -u PIP_FIND_LINKS -u TMPDIR PATH=/usr/local/bin:/usr/sbin:/usr/bin HOME=/root \
        LANG=C.UTF-8 SYSTEMD_OFFLINE=1 "${@:2}"
}

# So that apt and pip reach, from a chroot, whatever they reach from here.
lend_network() {
    cp --remove-destination /etc/{hosts,resolv.conf} "$1/etc"
    cp /etc/ssl/certs/ca-certificates.crt "$1/etc/ssl/certs"
}

debian() {
    rm -rf "$2"
    mmdebstrap --quiet --mode=root --variant=minbase --include="ca-certificates,$3" "$1" "$2"
    lend_network "$2"
}

copy_modules() {
    local into=$1 version
    version=$(ls "$KERNEL/lib/modules")
    modprobe --dirname="$KERNEL" --set-version="$version" --show-depends --all "${@:2}" |
        sed -n "s|^insmod $KERNEL/\([^ ]*\).*|\1|p" | sort -u |
        (cd "$KERNEL" && xargs cp --parents --target-directory="$into/usr")
    cp "$KERNEL/lib/modules/$version"/modules.{builtin,builtin.modinfo,order} "$into/usr/lib/modules/$version"
    depmod --basedir="$into/usr" "$version"
}

# Debian 12's kernel serves both releases. It leaves out gpio-sim, which is built from its source.
make_kernel() {
    local tools=$1 ramdisk=$WORK/ramdisk
    rm -rf "$KERNEL" "$ramdisk"
    inside "$tools" bash -euo pipefail <"$HERE/build_kernel_parts.sh"
    mv "$tools/kernel" "$KERNEL"
    depmod --basedir="$KERNEL" "$(ls "$KERNEL/lib/modules")"

    mkdir -p "$ramdisk"/{usr,dev,root}
    ln -s usr/lib "$ramdisk/lib"
    copy_modules "$ramdisk" "${BOOT_MODULES[@]}"
    cp "$tools/bin/busybox" "$ramdisk"
    install /dev/stdin "$ramdisk/init" <<END
#!/busybox sh
/busybox mount -t devtmpfs dev /dev
/busybox modprobe -a ${BOOT_MODULES[*]}
/busybox mount -t ext4 /dev/vda /root
exec /busybox switch_root /root /sbin/init
END
    (cd "$ramdisk" && find . | ./busybox cpio -o -H newc) >"$KERNEL/initrd"
    rm -rf "$ramdisk"
}

# python3-lgpio is Raspberry Pi's package and not Debian's, so it is made from the same source.
package_lgpio() {
    inside "$1" env PYPI=1 CFLAGS=-Wno-error=incompatible-pointer-types \
        pip install --quiet --no-binary=lgpio --target=/lgpio/usr/lib/python3/dist-packages lgpio==0.2.2.0
    mkdir "$1/lgpio/DEBIAN"
    printf '%s\n' 'Package: python3-lgpio' 'Version: 0.2.2' 'Architecture: amd64' \
        'Maintainer: Dice Kiosk' 'Description: lgpio' >"$1/lgpio/DEBIAN/control"
    dpkg-deb --build "$1/lgpio" "$2"
}

base() {
    local release=$1 base=$WORK/$1-base tools=$WORK/$1-tools recipe
    recipe=$({
        declare -p BOOT_MODULES MODULES
        declare -f base debian make_kernel package_lgpio
        cat "$HERE/build_kernel_parts.sh"
    } | sha256sum)
    [[ $release == bookworm ]] || base bookworm
    [[ ! -e $base.done || $(<"$base.done") != "$recipe" ]] || return 0

    debian "$release" "$base" systemd,systemd-sysv,udev,dbus,kmod,python3,procps
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$base/usr/sbin/policy-rc.d"
    echo force-unsafe-io >"$base/etc/dpkg/dpkg.cfg.d/unsafe-io"
    inside "$base" apt-get update -qq

    rm -rf "$tools" && cp -a "$base" "$tools"
    inside "$tools" apt-get install -qq --no-install-recommends gcc libc6-dev swig python3-dev python3-pip
    package_lgpio "$tools" "$base/tmp/lgpio.deb"
    [[ $release != bookworm ]] || make_kernel "$tools"
    rm -rf "$tools"

    inside "$base" sh -ec 'dpkg --install /tmp/lgpio.deb; groupadd --system gpio'
    copy_modules "$base" "${MODULES[@]}" gpio_sim_whole
    echo "$recipe" >"$base.done"
}

dress_as_pi() {
    install -D --target-directory="$1/usr/local/bin" "$HERE"/guest/{*.py,be-a-pi,raspi-config}
    install -D --mode=644 --target-directory="$1/etc/systemd/system" "$HERE"/guest/*.service
    install -D --mode=644 /dev/stdin "$1/boot/firmware/config.txt" <<<'dtparam=audio=on'
    echo 'console=tty1' >"$1/boot/firmware/cmdline.txt"
    echo 'SUBSYSTEM=="gpio", GROUP="gpio", MODE="0660"' >"$1/etc/udev/rules.d/99-gpio.rules"
    install -D --mode=644 --target-directory="$1/etc/systemd/system/kiosk.service.d" "$HERE/guest/emulated.conf"
    inside "$1" systemctl enable agent.service be-a-pi.service
    # Chores that would only slow the boot.
    inside "$1" systemctl mask e2scrub_reap.service systemd-binfmt.service timers.target \
        serial-getty@ttyS0.service getty-static.service
}

# In a chroot systemctl enables a unit but starts none, so the service first runs at the next boot.
run_installer() {
    lend_network "$1"
    rm -rf "$1/root/dice-kiosk" && cp -a "$2" "$1/root/dice-kiosk"
    inside "$1" apt-get update -qq
    inside "$1" /root/dice-kiosk/install.sh --build simple
}

mounted() {
    mkdir -p "$WORK/mounted"
    mount -o loop "$1" "$WORK/mounted"
    "$2" "$WORK/mounted" "${@:3}"
    umount "$WORK/mounted"
}

install_on_base() {
    local root=$WORK/$2-root image=$WORK/$2.img
    rm -rf "$root" "$image" && cp -a "$WORK/$1-base" "$root"
    dress_as_pi "$root"
    run_installer "$root" "$3"
    mke2fs -q -t ext4 -E lazy_itable_init=0 -d "$root" "$image" 3G
}

mkdir -p "$WORK"
case $1 in
    base) base "$2" ;;
    install) install_on_base "${@:2}" ;;
    upgrade) mounted "$2" run_installer "$3" ;;
    run) if [[ -d $2 ]]; then inside "${@:2}"; else mounted "$2" inside "${@:3}"; fi ;;
esac
