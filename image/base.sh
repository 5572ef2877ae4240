# The base: Debian or Raspberry Pi OS, with every package that the card needs. It is made once.

readonly RELEASE=trixie
readonly DEBIAN_PACKAGES=(
    systemd systemd-sysv udev dbus kmod procps python3 ca-certificates tzdata
    linux-image-arm64 tiny-initramfs raspi-firmware firmware-brcm80211
)
readonly CARD_PACKAGES=(
    busybox-static e2fsprogs fdisk
    cloud-init netplan.io openssh-server sudo wpasupplicant # idle unless the owner asks for them
)
#: Folders of Debian's modules that no Pi has a use for, but for Broadcom's.
readonly SPARE_MODULES=(
    drivers/{ata,atm,comedi,firewire,iio,infiniband,md,media,message,mtd,nvme,target,vfio,xen}
    drivers/gpu/drm/{amd,i915,msm,nouveau,radeon,xe}
    drivers/net/{can,dsa,ethernet,wireless} drivers/scsi/{lpfc,mpt3sas,qla2xxx,qla4xxx}
    fs/{afs,bcachefs,btrfs,ceph,dlm,f2fs,gfs2,jfs,nfs,nfsd,nilfs2,ocfs2,reiserfs,smb,ubifs,xfs}
    net/{bridge,ceph,netfilter,sched,sctp,sunrpc,tipc} sound/pci
)

base=""

# Debian's is remade when its recipe changes. To have newer packages, delete build/image.
find_or_make_base() {
    local kind=debian recipe
    [[ -z $BASE ]] || kind=raspios
    base=$WORK/$kind
    recipe=$(cat "$HERE"/{base,packages}.sh "$SOURCE"/installer/{packages.sh,lgpio.lock} ${BASE:+"$BASE"} | sha256sum)
    [[ ! -e $base.done || $(<"$base.done") != "$recipe" ]] || return 0
    if [[ $BASE ]]; then
        progress "Checking ${BASE##*/}"
        # With --force, a file that is not compressed is passed through.
        xz --decompress --stdout --force -- "$BASE" >"$WORK/base.part" 2>/dev/null ||
            die "$BASE is damaged, or was not downloaded whole."
        "$HERE/check_base.sh" "$WORK/base.part" "$BASE" || exit
    fi
    rm -rf "$base" "$base.done"
    step "Making the base, which takes some minutes, and is kept" "make_$kind" "$base"
    step "Adding the packages to it" add_packages "$base"
    [[ $BASE ]] || trim_debian "$base"
    echo "$recipe" >"$base.done"
}

make_debian() {
    # shellcheck disable=SC2016
    INITRD=No mmdebstrap --mode=root --variant=minbase --architectures=arm64 \
        --components=main,non-free-firmware --include="${DEBIAN_PACKAGES[*]}" \
        --keyring=/usr/share/keyrings/debian-archive-keyring.gpg \
        --dpkgopt=path-exclude=/usr/share/{doc,info,locale,man}/'*' \
        --dpkgopt='path-include=/usr/share/doc/*/copyright' \
        --setup-hook='mkdir -p "$1/boot/firmware"' "$RELEASE" "$1"
    touch "$1/boot/firmware/config.txt"
}

make_raspios() {
    local image=$WORK/base.part starts
    mapfile -t starts < <(partx --noheadings --output START "$image")
    mkdir -p "$WORK/mounted"
    # shellcheck disable=SC2016
    unshare --mount sh -ec 'mount -o "loop,ro,noload,offset=$1" "$0" "$2"; cp -a "$2" "$3"' \
        "$image" $((starts[1] * 512)) "$WORK/mounted" "$1"
    mcopy -s -m -i "$image@@$((starts[0] * 512))" '::*' "$1/boot/firmware"
    rm "$image"
}

add_packages() {
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$1/usr/sbin/policy-rc.d"
    inside "$1" bash /run/source/image/packages.sh "${CARD_PACKAGES[@]}"
}

# A module goes only if none that stays needs it: the screen's driver needs two of those in media.
remove_spare_modules() (
    local spare
    spare=$(IFS='|' && echo "^kernel/(${SPARE_MODULES[*]})/")
    cd "$1"/usr/lib/modules/* || exit
    tr -d : <modules.dep | awk -v spare="$spare" '
        $1 ~ spare && $1 !~ /broadcom/ { unwanted[$1]; next }
        { for (field = 1; field <= NF; field++) needed[$field] }
        END { for (module in unwanted) if (!(module in needed)) print module }' | xargs rm
    depmod --basedir="$1/usr" "${PWD##*/}"
)

trim_debian() (
    remove_spare_modules "$1"
    cd "$1" || exit
    find usr/lib/linux-image-* -name '*.dtb' ! -name 'bcm*-rpi-*' -delete
    find usr/lib/firmware/{brcm,cypress} ! -type d ! -name '*434[35]*' -delete
)
