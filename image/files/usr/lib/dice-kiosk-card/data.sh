#!/bin/sh
# The card's third partition, which holds the scores and the config.
#
#   data.sh mount          checks it, mounts it, and grows it to fill the card
#   data.sh renew          formats it, if the operator has asked, and moves in what is in memory
#   data.sh format FILE
#
# A partition that cannot be mended is left as it is, since the fault may pass. The two folders are
# then in memory, like the rest of the system, and the game sees that and says so.
DISK=$(readlink /run/card/disk)
PARTITION=${DISK}p3
PLACE=/var/lib/card
SCORES=/var/lib/dice-kiosk
CONFIG=/etc/dice-kiosk
REQUEST=/run/dice-kiosk/renew-card

# With few inodes, a large card is quick to grow and to check.
format() { mke2fs -q -F -t ext4 -L kiosk-data -b 4096 -i 65536 -m 0 -E nodiscard "$1"; }

# 1 and 2 mean that it was mended.
check() {
    e2fsck -f -p "$PARTITION" || [ $? -lt 4 ] || e2fsck -f -y "$PARTITION" || [ $? -lt 4 ]
}

# Each step is whole or not done after a power cut, and the next boot does the rest.
grow() {
    block=/sys/class/block/${PARTITION##*/}
    read -r start <"$block/start"
    read -r size <"$block/size"
    read -r whole <"/sys/class/block/${DISK##*/}/size"
    if [ $((whole - start - size)) -gt 8192 ]; then
        echo , + | sfdisk --quiet --no-reread --no-tell-kernel -N 3 "$DISK" && partx --update --nr 3 "$DISK"
    fi
    resize2fs "$PARTITION" 2>/dev/null
}

# attach COMMAND: what is in memory is hidden only if the command succeeds.
attach() {
    mkdir -p $PLACE $SCORES
    mount -t ext4 -o noatime,nodev,nosuid,noexec,noinit_itable "$PARTITION" $PLACE || return
    if ! { install -d -o kiosk -g kiosk -m 750 $PLACE/scores && install -d -g kiosk -m 775 $PLACE/config && "$@"; }; then
        umount $PLACE
        return 1
    fi
    mount --bind $PLACE/scores $SCORES
    mount --bind $PLACE/config $CONFIG
    grow || echo "The data cannot be grown to fill the card."
}

# shellcheck disable=SC2317
move_in() { cp -a "$SCORES/." "$PLACE/scores" && cp -a "$CONFIG/." "$PLACE/config" && sync; }

case $1 in
    mount) { check && attach true; } || echo "The data cannot be used, so nothing will be kept." ;;
    renew) rm $REQUEST 2>/dev/null && ! mountpoint -q $PLACE && format "$PARTITION" && attach move_in ;;
    format) format "$2" || exit ;;
esac
exit 0
