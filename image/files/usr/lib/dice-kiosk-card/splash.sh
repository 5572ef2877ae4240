#!/bin/sh
# Puts our picture in the middle of the console, where it stays until the game takes the screen.
screen=/sys/class/graphics/fb0
[ -e $screen ] || exit 0
read -r depth <$screen/bits_per_pixel
read -r stride <$screen/stride
IFS=, read -r width height <$screen/virtual_size

# There is a file for each row of the picture, so that one `cat` can write them with gaps between.
cd "${0%.sh}/$depth" || exit 0
read -r wide high <../size
[ "$wide" -le "$width" ] && [ "$high" -le "$height" ] || exit 0
top=$(((height - high) / 2)) left=$(((width - wide) / 2))
head -c $((stride - wide * depth / 8)) /dev/zero >/run/splash-gap
for row in *; do rows="$rows $row /run/splash-gap"; done
# shellcheck disable=SC2086
{ head -c $((top * stride + left * depth / 8)) /dev/zero && cat $rows; } >/dev/fb0
