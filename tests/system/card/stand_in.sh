#!/usr/bin/env bash
# stand_in.sh WORK: dresses the Debian base as a download of Raspberry Pi OS Lite, in stand-in.img.xz.
# It has pi-gen's layout, marks, user and first-boot services. Each of those leaves a mark if it runs.
set -euo pipefail
readonly WORK=$1 ROOT=$1/stand-in IMAGE=$1/stand-in.img
recipe=$(cat "$0" "$WORK/debian.done" | sha256sum)
[[ ! -e $IMAGE.done || $(<"$IMAGE.done") != "$recipe" ]] || exit 0
rm -rf "$ROOT" "$ROOT-boot" "$IMAGE"* && cp -a "$WORK/debian" "$ROOT"

echo 'Generated using pi-gen, https://github.com/RPi-Distro/pi-gen, 0000000, stage2' >"$ROOT/etc/rpi-issue"
echo uninitialized >"$ROOT/etc/machine-id"
rm -f "$ROOT"/etc/ssh/ssh_host_*
printf '%s\n' 'PARTUUID=d1ced1ce-01 /boot/firmware vfat defaults 0 2' \
    'PARTUUID=d1ced1ce-02 / ext4 defaults,noatime 0 1' >"$ROOT/etc/fstab"
useradd --prefix "$ROOT" --create-home --shell /usr/sbin/nologin pi
# The real one would run dtparam and modprobe on the machine that is making the image.
printf '#!/bin/sh\ntouch /etc/ran-raspi-config\n' | install /dev/stdin "$ROOT/usr/bin/raspi-config"
printf '%s\n' '' 'Package: python3-lgpio' 'Status: install ok installed' 'Version: 0.2.2' \
    'Architecture: arm64' 'Maintainer: Dice Kiosk' 'Description: lgpio' '' >>"$ROOT/var/lib/dpkg/status"

for service in {rpi-resize,regenerate_ssh_host_keys}:sysinit {userconfig,sshswitch,NetworkManager}:multi-user; do
    printf '%s\n' '[Unit]' DefaultDependencies=no '[Service]' "ExecStart=touch /etc/ran-${service%:*}" \
        '[Install]' "WantedBy=${service#*:}.target" >"$ROOT/usr/lib/systemd/system/${service%:*}.service"
    systemctl --quiet --root="$ROOT" enable "${service%:*}"
done
printf '#!/bin/sh\ntouch /etc/ran-swap\n' |
    install /dev/stdin "$ROOT/usr/lib/systemd/system-generators/rpi-swap-generator"

mv "$ROOT/boot/firmware" "$ROOT-boot" && mkdir "$ROOT/boot/firmware"
cd "$ROOT-boot"
mv vmlinuz-* kernel8.img
mv initrd.img-* initramfs8
printf '%s\n' dtparam=audio=on auto_initramfs=1 dtoverlay=vc4-kms-v3d arm_64bit=1 '[cm4]' otg_mode=1 >config.txt
echo 'console=serial0,115200 console=tty1 root=PARTUUID=d1ced1ce-02 rootfstype=ext4 rootwait resize' >cmdline.txt
printf '#cloud-config\n# Only samples.\n' | tee user-data network-config >meta-data

truncate --size=2560M "$IMAGE"
printf '%s\n' 'label: dos' 'label-id: 0xd1ced1ce' 8MiB,512MiB,c 520MiB,,83 | sfdisk --quiet "$IMAGE"
mkfs.vfat -F 32 -n bootfs --offset 16384 "$IMAGE" $((512 * 1024))
mcopy -s -i "$IMAGE@@8M" ./* ::
mke2fs -q -t ext4 -L rootfs -E offset=$((520 << 20)) -d "$ROOT" "$IMAGE" 2040M
xz --threads=0 -0 "$IMAGE"
rm -rf "$ROOT" "$ROOT-boot"
echo "$recipe" >"$IMAGE.done"
