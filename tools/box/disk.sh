# shellcheck shell=bash
# Builds the virtual box's disk: Debian trixie with what Raspberry Pi OS Lite has, and an arm64 Java beside it.

LITE=linux-image-amd64,systemd-sysv,udev,dbus,kmod,network-manager,wpasupplicant,avahi-daemon,ca-certificates,procps
PROBES=grim,curl,udhcpc,bind9-host,python3-websocket,evemu-tools,libnss-mdns

debian_source() {
  # shellcheck disable=SC2016 # The placeholder is apt's.
  echo "deb $(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p) trixie main"
}

# What the package depends on goes in here, and nothing that is only recommended: the machine has no network.
build_base() {
  local tree=${cache:?}/tree depends wanted recipe
  depends=$(sed -n 's/^Depends: //p' "${root:?}/systemd/debian/control" | tr -d ,)
  wanted="$LITE $PROBES $depends"
  recipe="$wanted $(cksum <"$root/tools/box/disk.sh")"
  [[ -f $cache/base.img && $(cat "$cache/base.list" 2>/dev/null) == "$recipe" ]] && return
  say "Building a Debian trixie disk in $cache. This takes a few minutes, once."
  rm -rf --one-file-system "$tree" "$cache"/base.*
  mmdebstrap --quiet --mode=root --variant=apt --include="$wanted" trixie "$tree" "$(debian_source)"
  echo raspberrypi >"$tree/etc/hostname"
  printf '/dev/vda / ext4 defaults 0 0\nhost /mnt 9p trans=virtio,msize=262144 0 0\n' >"$tree/etc/fstab"
  cat >"$tree/etc/systemd/system/box-test.service" <<'UNIT'
[Unit]
After=multi-user.target
RequiresMountsFor=/mnt
[Service]
ExecStart=/bin/bash /mnt/guest.sh
UNIT
  mkdir -p "$tree"/etc/systemd/system/graphical.target.wants "$tree"/boot/firmware
  ln -s ../box-test.service "$tree/etc/systemd/system/graphical.target.wants/"
  printf 'dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n\n[cm5]\ndtoverlay=dwc2,dr_mode=host\n' >"$tree/boot/firmware/config.txt"
  cp "$tree"/boot/vmlinuz-* "$cache/base.kernel"
  cp "$tree"/boot/initrd.img-* "$cache/base.initrd"
  mkfs.ext4 -q -d "$tree" "$cache/base.img" 6G
  rm -rf --one-file-system "$tree"
  echo "$recipe" >"$cache/base.list"
}

build_arm64() {
  [[ -d $cache/arm64 ]] && return
  rm -rf --one-file-system "$cache/arm64.new"
  mmdebstrap --quiet --mode=root --variant=extract --arch=arm64 --skip=check/qemu \
    --include=openjdk-25-jre-headless,libc6 trixie "$cache/arm64.new" "$(debian_source)"
  [[ -e $cache/arm64.new/lib ]] || ln -s usr/lib "$cache/arm64.new/lib"
  # Java's settings are links to /etc, which would lead out of the tree.
  find "$cache/arm64.new/usr/lib/jvm" -lname '/*' -printf '%l\n%p\n' | while read -r target && read -r link; do
    ln -sfnr "$cache/arm64.new$target" "$link"
  done
  mv "$cache/arm64.new" "$cache/arm64"
}
