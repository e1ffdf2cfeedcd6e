# shellcheck shell=bash
# Builds what stands in for Raspberry Pi OS Lite: Debian trixie for arm64 on two partitions, with services that have the
# names and the effects of the Pi's own. It also has the keys and the open account that an image must not keep.

STAND_IN=linux-image-cloud-arm64,initramfs-tools,systemd-sysv,udev,dbus,kmod,network-manager,openssh-server,fdisk,e2fsprogs,curl

# stand_in_unit NAME UNIT-LINES COMMAND
stand_in_unit() {
  printf '[Unit]\n%b\n[Service]\nType=oneshot\nExecStart=/bin/sh -ec "%s"\n[Install]\nWantedBy=multi-user.target\n' "$2" "$3" \
    >"$tree/usr/lib/systemd/system/$1.service"
  systemctl --quiet --root="$tree" enable "$1"
}

# Two versions of rpi-eeprom, so that there is something to upgrade. The second has a newer bootloader than the board's.
stand_in_archive() {
  local archive=$1 version package=${cache:?}/rpi-eeprom
  mkdir -p "$archive" "$package"/{DEBIAN,usr/bin}
  cat >"$package/usr/bin/rpi-eeprom-update" <<'SCRIPT'
#!/bin/sh
[ "$*" != -a ] || echo "immediate=${RPI_EEPROM_IMMEDIATE_UPDATE:-1}" >/boot/firmware/pieeprom.upd
[ -e /boot/firmware/pieeprom.upd ]
SCRIPT
  chmod +x "$package/usr/bin/rpi-eeprom-update"
  for version in 1 2; do
    printf 'Package: rpi-eeprom\nVersion: %s\nArchitecture: all\nMaintainer: none\nDescription: stand-in\n' "$version" \
      >"$package/DEBIAN/control"
    dpkg-deb --root-owner-group --build "$package" "$archive/$version.deb" >/dev/null
  done
  printf '%s\nFilename: ./2.deb\nSize: %s\nSHA256: %s\n' "$(cat "$package/DEBIAN/control")" "$(stat -c %s "$archive/2.deb")" \
    "$(sha256sum <"$archive/2.deb" | cut -d ' ' -f 1)" >"$archive/Packages"
  rm -r "$package"
}

stand_in_services() {
  stand_in_unit userconfig 'Before=systemd-user-sessions.service multi-user.target' 'sleep infinity'
  stand_in_unit cloud-init 'ConditionPathExists=!/etc/cloud/cloud-init.disabled' 'passwd --delete pi'
  stand_in_unit sshswitch 'ConditionPathExists=/boot/firmware/ssh' 'systemctl enable --now --no-block ssh'
  stand_in_unit regenerate_ssh_host_keys 'ConditionFirstBoot=yes' 'ssh-keygen -q -t ed25519 -N \"\" -f /etc/ssh/ssh_host_ed25519_key'
  stand_in_unit rpi-resize 'ConditionFirstBoot=yes\nConditionKernelCommandLine=resize\nBefore=first-boot-complete.target\nWants=first-boot-complete.target' \
    'echo ,+ | sfdisk --force -N 2 /dev/vda; partx --update /dev/vda; resize2fs /dev/vda2'
  # Only the bootloader's updater is shown a Pi 5.
  mkdir -p "$tree"/etc/{cloud,systemd/system/centerpiece-bootloader.service.d} "$tree/opt/pi/sys/firmware/devicetree/base"
  ln -s /var "$tree/opt/pi"
  echo brcm,bcm2712 >"$tree/opt/pi/sys/firmware/devicetree/base/compatible"
  printf '[Service]\nEnvironment=CENTERPIECE_ROOT=/opt/pi\n' >"$tree/etc/systemd/system/centerpiece-bootloader.service.d/pi.conf"
  touch "$tree/boot/firmware/ssh"
}

build_stand_in() {
  local tree=$cache/stand-in.tree image=$cache/stand-in.img recipe
  recipe=$(cksum <"${root:?}/tools/box/stand-in.sh")
  [[ -f $image.xz && $(cat "$cache/stand-in.list" 2>/dev/null) == "$recipe" ]] && return
  say "Building a stand-in for Raspberry Pi OS in $cache. Emulation makes this slow, once."
  rm -rf --one-file-system "$cache"/stand-in.*
  stand_in_archive "$cache/stand-in.archive"
  # shellcheck disable=SC2016 # The tree is the hook's $1.
  "$root/tools/image/with-arm64.sh" mmdebstrap --quiet --mode=root --variant=apt --arch=arm64 --skip=check/qemu \
    --include="$STAND_IN" --customize-hook="copy-in $cache/stand-in.archive /var" \
    --customize-hook='chroot "$1" sh -ec "dpkg -i /var/stand-in.archive/1.deb; useradd -m pi; echo pi:raspberry | chpasswd"' \
    trixie "$tree" "$(debian_source)"
  echo 'deb [trusted=yes] file:/var/stand-in.archive ./' >"$tree/etc/apt/sources.list.d/raspi.list"
  echo 'Raspberry Pi reference (a stand-in)' >"$tree/etc/rpi-issue"
  echo raspberrypi >"$tree/etc/hostname"
  echo 0123456789abcdef0123456789abcdef >"$tree/etc/machine-id"
  # As on a Pi, where it makes update-initramfs fail in a chroot.
  sed -i 's/^MODULES=.*/MODULES=dep/' "$tree/etc/initramfs-tools/initramfs.conf"
  printf '%s\n' 'PARTUUID=5ca1ab1e-01 /boot/firmware vfat defaults 0 0' 'PARTUUID=5ca1ab1e-02 / ext4 defaults,noatime 0 1' \
    >"$tree/etc/fstab"
  mkdir -p "$tree/boot/firmware"
  stand_in_services
  add_test_service "$tree"
  mv "$tree/boot/firmware" "$cache/stand-in.boot"
  mkdir "$tree/boot/firmware"
  cp "$tree"/boot/vmlinuz-* "$cache/stand-in.boot/kernel8.img"
  cp "$tree"/boot/initrd.img-* "$cache/stand-in.boot/initramfs8"
  echo 'root=PARTUUID=5ca1ab1e-02 rootfstype=ext4 fsck.repair=yes rootwait resize' >"$cache/stand-in.boot/cmdline.txt"
  printf 'dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n' >"$cache/stand-in.boot/config.txt"

  truncate --size 1200M "$image"
  printf 'label: dos\nlabel-id: 0x5ca1ab1e\n8M,256M,c\n264M,,83\n' | sfdisk --quiet "$image"
  mkfs.vfat -F 32 -s 1 -n BOOTFS --offset 16384 "$image" 262144 >/dev/null
  mcopy -s -i "$image@@8M" "$cache"/stand-in.boot/* ::
  mkfs.ext4 -q -F -L rootfs -E offset=$((264 << 20)) -d "$tree" "$image" 936M
  xz -0 -T0 "$image"
  rm -rf --one-file-system "$tree" "$cache"/stand-in.{boot,archive}
  echo "$recipe" >"$cache/stand-in.list"
}

# Runs guest.sh at each boot, and lets the daemon be as slow as emulation makes it.
add_test_service() {
  printf '[Unit]\nAfter=multi-user.target\nRequiresMountsFor=/mnt\n[Service]\nExecStart=/bin/bash /mnt/guest.sh\n' \
    >"$1/etc/systemd/system/box-test.service"
  mkdir -p "$1"/etc/systemd/system/{graphical.target.wants,centerpiece.service.d}
  ln -s ../box-test.service "$1/etc/systemd/system/graphical.target.wants/"
  printf '[Service]\nTimeoutStartSec=1200\nWatchdogSec=300\n' >"$1/etc/systemd/system/centerpiece.service.d/slow.conf"
}
