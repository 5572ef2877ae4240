#!/usr/bin/env bash
# Run in a Debian 12 chroot: unpacks its kernel into /kernel, and adds the GPIO simulator to it.
version=$(apt-cache depends linux-image-amd64 | sed -n 's/.*Depends: linux-image-//p')
apt-get install -qq --no-install-recommends make xz-utils busybox-static "linux-headers-$version" </dev/null
mkdir /module && cd /module || exit
apt-get download -qq "linux-image-$version" linux-source-6.1 </dev/null
dpkg-deb --extract linux-image-*.deb /kernel
# Unpacked here, or the emulator would spend seconds on it at every boot.
packed=/kernel/boot/vmlinuz-$version
start=$(LC_ALL=C grep --text --byte-offset --only-matching --max-count=1 $'\xfd7zXZ' "$packed" | cut -d: -f1 | sed -n 1p)
xz --decompress --single-stream < <(tail --bytes="+$((start + 1))" "$packed") >/kernel/vmlinux

dpkg-deb --fsys-tarfile linux-source-*.deb | tar --extract --to-stdout ./usr/src/linux-source-6.1.tar.xz |
    tar --extract --xz --strip-components=3 \
        linux-source-6.1/{drivers/gpio/gpio-sim.c,drivers/gpio/gpiolib.h,kernel/irq/irq_sim.c}
# irq_sim is meant to be built in, and uses a function that modules cannot call.
sed -i 's/handle_simple_irq(irq_to_desc(irqnum))/generic_handle_irq(irqnum)/' irq_sim.c
printf '%s\n' 'obj-m := gpio_sim_whole.o' 'gpio_sim_whole-y := gpio-sim.o irq_sim.o' >Makefile
make --silent --directory="/usr/src/linux-headers-$version" M=/module modules
cp gpio_sim_whole.ko "/kernel/lib/modules/$version/kernel"
