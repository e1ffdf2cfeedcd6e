#!/usr/bin/env bash
# enter.sh ROOT BOOT PACKAGE: runs customise.sh inside the image. with-arm64.sh takes these mounts away afterwards.
set -euo pipefail

here=$(dirname "$(readlink -f "$0")")
tree=$1

mount --bind "$2" "$tree/boot/firmware"
mount -t proc proc "$tree/proc"
mount --rbind /sys "$tree/sys"
mount --rbind /dev "$tree/dev"
mount -t tmpfs -o mode=755 none "$tree/run"
mount -t tmpfs none "$tree/tmp"
mount --bind /etc/resolv.conf "$tree/etc/resolv.conf"
cp -r "$here"/{customise.sh,try-sway.sh,bootloader} "$tree/tmp"
install -m 644 "$3" "$tree/tmp/centerpiece.deb"

env -i PATH=/usr/sbin:/usr/bin LC_ALL=C.UTF-8 DEBIAN_FRONTEND=noninteractive ${http_proxy:+"http_proxy=$http_proxy"} \
  chroot "$tree" bash /tmp/customise.sh </dev/null
