# The card: a boot partition, the system, which cannot be written, and the data, which grows.

readonly DATA_MEGABYTES=32

make_system_partition() {
    mksquashfs "$1" "$WORK/system.part" -noappend -comp zstd -Xcompression-level 9 -b 256K -no-progress \
        -wildcards -e 'boot/*-*' 'boot/firmware/*' usr/lib/raspi-firmware 'usr/lib/linux-image-*'
}

assemble_card() {
    local card=$2 boot=4 system data
    # Each starts on a multiple of 4 MiB, so that no two share one of the card's erase blocks.
    system=$((boot + BOOT_MEGABYTES))
    data=$((system + 4 * ($(stat -c %s "$WORK/system.part") / 4194304 + 1)))
    rm -f "$card" "$WORK/data.part"
    truncate --size=$((data + DATA_MEGABYTES))M "$card"
    truncate --size=${DATA_MEGABYTES}M "$WORK/data.part"
    sh "$1/usr/lib/dice-kiosk-card/data.sh" format "$WORK/data.part"
    sfdisk --quiet "$card" <<END
label: dos
${boot}MiB,${BOOT_MEGABYTES}MiB,c,*
${system}MiB,$((data - system))MiB,83
${data}MiB,${DATA_MEGABYTES}MiB,83
END
    put() { dd if="$WORK/$1.part" of="$card" bs=1M seek="$2" conv=notrunc,sparse status=none; }
    put boot-fat "$boot"
    put system "$system"
    put data "$data"
}

publish() {
    local root=$1 card=$2 stem=$3
    # Nearly all of it is compressed already.
    xz --threads=0 -0 --stdout "$card" >"$stem.img.xz"
    "$PYTHON" "$HERE/papers.py" "$root" "$card" "$stem" ${URL:+--url "$URL"} ${BASE:+--with-pi-5}
}
