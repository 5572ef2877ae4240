# Drivers that are in Debian's kernel source, but that Debian does not build.

#: Without it, nothing tells of a weak power supply.
readonly VOLTAGE_DRIVER=drivers/hwmon/raspberrypi-hwmon.c

# compile_driver BASE SOURCE: makes $WORK/drivers/KERNEL/NAME.ko, in a copy of the base that has
# the compiler. That copy is kept too, since it is slow to make.
compile_driver() {
    local kernel name tools
    kernel=$(ls "$1/usr/lib/modules") name=$(basename "$2" .c) tools=$WORK/drivers/$kernel.tools
    [[ ! -e $WORK/drivers/$kernel/$name.ko ]] || return 0
    mkdir -p "$WORK/drivers/$kernel"
    if [[ ! -e $tools/done ]]; then
        copy_tree "$1" "$tools"
        inside "$tools" sh -ec "apt-get update; apt-get download linux-source-${kernel%.*}
            apt-get install --yes --no-install-recommends make linux-headers-$kernel; touch done"
    fi
    rm -rf "$tools/driver" && mkdir "$tools/driver"
    dpkg-deb --fsys-tarfile "$tools"/linux-source-*.deb | tar --extract --to-stdout --wildcards '*/linux-source-*.tar.xz' |
        tar --extract --xz --to-stdout "linux-source-${kernel%.*}/$2" >"$tools/driver/$name.c"
    echo "obj-m := $name.o" >"$tools/driver/Kbuild"
    inside "$tools" make --directory="/usr/src/linux-headers-$kernel" M=/driver \
        CONFIG_DEBUG_INFO_BTF_MODULES= modules
    inside "$tools" strip --strip-debug "/driver/$name.ko"
    mv "$tools/driver/$name.ko" "$WORK/drivers/$kernel"
}

add_voltage_driver() {
    local kernel
    kernel=$(ls "$2/usr/lib/modules")
    compile_driver "$1" "$VOLTAGE_DRIVER"
    install -D --mode=644 --target-directory="$2/usr/lib/modules/$kernel/extra" \
        "$WORK/drivers/$kernel/$(basename "$VOLTAGE_DRIVER" .c).ko"
    depmod --basedir="$2/usr" "$kernel"
}
