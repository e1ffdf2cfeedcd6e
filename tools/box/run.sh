#!/usr/bin/env bash
# run.sh [STAGE...]: installs the package on a virtual Debian box, which has no network card, and tries it out.
set -euo pipefail

root=$(readlink -f "$(dirname "$0")/../..")
cache=/var/cache/centerpiece-box
target=$root/appliance/target
share=$target/box
# shellcheck source=tools/setup.sh
source "$root/tools/setup.sh"
# shellcheck source=tools/box/image.sh
source "$root/tools/box/image.sh"

STAGE_SECONDS=3600

# The same package twice, the second with a later version, so that there is something to upgrade to.
prepare_share() {
  local unpacked=$cache/unpacked
  mkdir -p "$share"
  cp "$root"/tools/box/{guest,probes,stages}.sh "$share"
  cp "$target"/centerpiece_*.deb "$share/old.deb"
  rm -rf "$unpacked"
  dpkg-deb --raw-extract "$share/old.deb" "$unpacked"
  sed -i 's/^Version: .*/&+next/' "$unpacked/DEBIAN/control"
  dpkg-deb -Znone --build "$unpacked" "$share/new.deb" >/dev/null
  rm -rf "$unpacked"
}

# Boots the machine for one stage. It powers itself off, or asks for its plug to be pulled.
# One processor: with two, QEMU 7 now and then crashes a kernel that is patching its own code.
boot() {
  local qemu
  rm -f "$share/pull-the-plug" "$share/$1.done"
  echo "$1" >"$share/stage"
  qemu-system-x86_64 -machine q35 -accel "${QEMU_ACCEL:-tcg}" -cpu Westmere -smp 1 -m 3072 -nic none -display none -vga none -no-reboot \
    -serial "file:$share/$1.console" -device virtio-gpu-pci,max_outputs=2,xres=1280,yres=800 \
    -audiodev none,id=silence -device ich9-intel-hda -device hda-output,audiodev=silence \
    -device qemu-xhci -device usb-audio,audiodev=silence \
    -drive "file=$cache/disk.qcow2,if=virtio" -virtfs "local,path=$share,mount_tag=host,security_model=none" \
    -kernel "$cache/base.kernel" -initrd "$cache/base.initrd" -append 'root=/dev/vda rw console=ttyS0 quiet mitigations=off panic=-1' &
  qemu=$!
  for ((SECONDS = 0; SECONDS < STAGE_SECONDS; )); do
    if [[ ! -d /proc/$qemu || -e $share/pull-the-plug ]]; then break; fi
    sleep 0.1
  done
  kill -KILL "$qemu" 2>/dev/null || true
  wait "$qemu" 2>/dev/null || true
  [[ -e $share/$1.done ]] || echo "FAIL $1: the stage did not finish" >>"$share/results"
}

# In namespaces of its own, with loopback alone.
start_on_arm64() {
  local tree=$cache/arm64
  # shellcheck disable=SC2016 # For the inner shell.
  unshare --net --pid --fork --kill-child timeout 600 bash -ec '
    ip link set lo up
    data=$(mktemp -d)
    trap "rm -rf $data" EXIT
    qemu-aarch64-static -L "$1" "$1"/usr/lib/jvm/java-25-openjdk-arm64/bin/java -Djava.io.tmpdir="$data" "@$2/systemd/jvm.options" \
      -jar "$2/appliance/target/centerpiece.jar" serve --bind 127.0.0.1 --data "$data/data" &
    curl --noproxy "*" -fs --retry 300 --retry-delay 1 --retry-connrefused http://127.0.0.1:3000/remote/player | grep -q "<html"
    [[ -s $data/data/centerpiece.db ]]' - "$tree" "$root" >"$share/arm64.log" 2>&1
}

need mmdebstrap:mmdebstrap qemu-system-x86_64:qemu-system-x86 qemu-img:qemu-utils qemu-aarch64-static:qemu-user-static \
  mkfs.ext4:e2fsprogs curl:curl ip:iproute2
mkdir -p "$cache"
build_base
prepare_share
: >"$share/results"
(($#)) || set -- install first-boot upgrade after-power-cut touches remove arm64
for stage in "$@"; do
  say "Stage: $stage"
  case $stage in
    arm64)
      build_arm64
      start_on_arm64 && verdict=pass || verdict=FAIL
      echo "$verdict arm64: the jar opens its database and serves the player page on arm64 Java" >>"$share/results"
      ;;
    install)
      qemu-img create -q -f qcow2 -F raw -b "$cache/base.img" "$cache/disk.qcow2"
      boot install
      ;;
    *) boot "$stage" ;;
  esac
done
chown -R --reference="$target" "$share"
cat "$share/results"
say "Screenshots and logs are in $share."
! grep -q ^FAIL "$share/results"
