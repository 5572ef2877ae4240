#!/bin/sh
# Gives the header's pins to a bus, or takes them back, until the next boot. It reads lines such as
# "i2c off" from the game, which has no right to do that itself. So one card suits every build.

# The tests have a /sys of their own.
PLATFORM=${DICE_KIOSK_ROOT:-}/sys/bus/platform

# A controller is named by its address. Each bus has one for a Pi 3 or 4, and one for a Pi 5.
I2C='*804000.i2c 1f00074000.i2c'
SPI='*204000.spi 1f00050000.spi'
SERIAL='*215040.serial'

controller() {
    for name in $1; do
        for device in "$PLATFORM"/devices/$name; do
            [ ! -e "$device" ] || echo "$device"
        done
    done
}

# The override also keeps off a driver that has yet to load.
switch_off() {
    device=$(controller "$1")
    [ "$device" ] || return 0
    echo none >"$device/driver_override"
    [ ! -e "$device/driver" ] || echo "${device##*/}" >"$device/driver/unbind"
}

switch_on() {
    device=$(controller "$1")
    if [ -z "$device" ]; then
        # Raspberry Pi OS can add one that config.txt left out.
        command -v dtparam >/dev/null && dtparam "$2=on" >&2
    elif [ ! -e "$device/driver" ]; then
        echo >"$device/driver_override"
        modprobe --quiet --all "$3" >&2
        echo "${device##*/}" >"$PLATFORM/drivers_probe"
    fi
}

while read -r request; do
    case $request in
        "i2c on") switch_on "$I2C" i2c_arm i2c_bcm2835 ;;
        "spi on") switch_on "$SPI" spi spi_bcm2835 ;;
        "i2c off") switch_off "$I2C" ;;
        "spi off") switch_off "$SPI" ;;
        "serial_hw off") switch_off "$SERIAL" ;;
    esac
done
