# The boot partition: what the Pi's firmware reads, and the ramdisk that finds the system.

#: What it takes to mount the card on each board. Raspberry Pi's kernels have most of them built in.
readonly EARLY_MODULES=(
    bcm2835_dma bcm2835 sdhci_iproc mmc_block gpio_raspberrypi_exp fixed gpio_regulator
    squashfs overlay vfat nls_cp437 nls_ascii
    bcm2835_wdt
)
readonly BOOT_MEGABYTES=128

make_boot_partition() {
    local boot=$WORK/boot.part build
    rm -rf "$boot" "$WORK/boot-fat.part"
    if [[ $BASE ]]; then raspios_boot_files "$1" "$boot"; else debian_boot_files "$1" "$boot"; fi
    cat "$HERE/boot/config.txt" >>"$boot/config.txt"
    cp "$HERE"/boot/{cmdline.txt,meta-data} "$boot"
    sed 's/$/\r/' "$HERE/boot/README.txt" >"$boot/README.txt"
    mkdir "$boot/builds"
    for build in "$SOURCE"/hardware/*/kiosk.toml; do
        cp "$build" "$boot/builds/$(basename "${build%/*}").toml"
    done
    make_ramdisk "$1" "$boot/ramdisk.img"
    mkfs.vfat -F 32 -n DICE-KIOSK -C "$WORK/boot-fat.part" $((BOOT_MEGABYTES * 1024))
    mcopy -s -i "$WORK/boot-fat.part" "$boot"/* ::
}

# Its own files, less its ramdisks and the samples that would switch cloud-init on.
raspios_boot_files() {
    cp -R "$1/boot/firmware" "$2"
    rm -f "$2"/{initramfs*,user-data,network-config}
    cat "$HERE/boot/raspios.txt" >>"$2/config.txt"
}

debian_boot_files() {
    local tree
    mkdir "$2"
    cp "$1"/usr/lib/raspi-firmware/{bootcode.bin,{start,start4}.elf,{fixup,fixup4}.dat} "$2"
    cp "$1"/usr/lib/linux-image-*/broadcom/bcm2{837,711}-rpi-*.dtb "$2"
    gzip --stdout --no-name "$1"/boot/vmlinuz-* >"$2/kernel8.img"
    cp "$HERE/boot/debian.txt" "$2/config.txt"
    for tree in "$2"/*.dtb; do suit_device_tree "$tree"; done
}

# Debian's device trees take no dtparam, so they are changed here.
suit_device_tree() {
    local tree=$1 gpio=/soc/gpio@7e200000 spi=/soc/spi@7e204000 select
    fdtput -tu "$tree" /soc/i2c@7e804000 clock-frequency 400000
    # It would drive GPIO14, which the simple build's RESET closes to ground.
    fdtput -ts "$tree" /soc/serial@7e215040 status disabled
    # A Pi 3's GPU takes its textures from here.
    fdtput -tx "$tree" /reserved-memory/linux,cma size 8000000
    # SPI's driver is loaded only for a config that needs it: see files/etc/modprobe.d.
    fdtput -ts "$tree" "$spi" status okay
    fdtput -tx "$tree" "$spi" cs-gpios "$(fdtget -tx "$tree" "$gpio" phandle)" 8 1 \
        "$(fdtget -tx "$tree" "$gpio" phandle)" 7 1
    fdtput -p -tu "$tree" "$gpio/oled-spi" brcm,pins 9 10 11
    fdtput -tu "$tree" "$gpio/oled-spi" brcm,function 4
    fdtput -tx "$tree" "$gpio/oled-spi" phandle d1ce
    fdtput -tx "$tree" "$spi" pinctrl-0 d1ce
    fdtput -ts "$tree" "$spi" pinctrl-names default
    for select in 0 1; do
        # spidev takes only devices on its list, and this is the one that stands for any.
        fdtput -p -ts "$tree" "$spi/oled@$select" compatible rohm,dh2228fv
        fdtput -tu "$tree" "$spi/oled@$select" reg "$select"
    done
}

# One ramdisk serves every kernel of the base, with a folder of modules for each.
make_ramdisk() {
    local root=$1 disk=$WORK/ramdisk.part version module folder
    rm -rf "$disk" && mkdir -p "$disk"/{bin,dev,proc,run,sys,new}
    install "$root/usr/bin/busybox" "$disk/bin"
    install "$HERE/init" "$disk"
    cp -R "$root"/usr/lib/dice-kiosk-card/splash* "$disk"
    for version in "$root"/usr/lib/modules/*; do
        version=${version##*/} folder=$disk/modules/$version
        grep -x CONFIG_SQUASHFS_ZSTD=y "$root/boot/config-$version"
        mkdir -p "$folder"
        for module in "${EARLY_MODULES[@]}"; do
            modprobe --dirname="$root" --set-version="$version" --show-depends --quiet "$module" || true
        done | awk '$1 == "insmod" && !seen[$2]++ { print ++count + 10, $2 }' | while read -r place module; do
            xz --decompress --stdout --force "$module" >"$folder/$place-$(basename "$module" .xz)"
        done
    done
    (cd "$disk" && find . | cpio --quiet --create --format=newc | gzip) >"$2"
}
