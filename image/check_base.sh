#!/usr/bin/env bash
# check_base.sh IMAGE NAME: stops with one line unless the image is what `make image` can build on.
# Each thing that is looked for is as pi-gen, which makes Raspberry Pi OS, leaves it.
set -euo pipefail
export PATH=$PATH:/usr/sbin:/sbin
readonly IMAGE=$1 NAME=$2

refuse() {
    echo "make image: $NAME $1. Use Raspberry Pi OS Lite (64-bit), Trixie, as it was downloaded." >&2
    exit 1
}

ask_root() { debugfs -c -R "$1" "$IMAGE?offset=$((root_start * 512))" 2>/dev/null; }
has() { [[ $(ask_root "stat $1") ]]; }
boot_has() { mdir -i "$IMAGE@@$((boot_start * 512))" "::$1" &>/dev/null; }

table=$(partx --noheadings --raw --output TYPE,START,END "$IMAGE" 2>/dev/null) ||
    refuse "is not a card image"
read -r boot_type boot_start _ root_type root_start root_end more <<<"${table//$'\n'/ }"
[[ $boot_type == 0xc && $root_type == 0x83 && -z $more ]] ||
    refuse "does not have just a boot partition and a system"
((root_end * 512 < $(stat -c %s "$IMAGE"))) || refuse "is cut short"

issue=$(ask_root "cat /etc/rpi-issue")
[[ $issue == *pi-gen* ]] || refuse "is not Raspberry Pi OS"
[[ $issue == *stage2* ]] || refuse "has a desktop"
has /usr/lib/aarch64-linux-gnu/libc.so.6 || refuse "is 32-bit"
[[ $(ask_root "cat /usr/lib/os-release") == *VERSION_CODENAME=trixie* ]] || refuse "is another release"
for file in config.txt kernel8.img; do
    boot_has "$file" || refuse "has no $file on its boot partition"
done
# Its first boot would have made these keys, and they must not be on every card.
! has /etc/ssh/ssh_host_ed25519_key || refuse "has been booted"
! grep -q '^[^:]*:\$' <<<"$(ask_root "cat /etc/shadow")" || refuse "has a password"
