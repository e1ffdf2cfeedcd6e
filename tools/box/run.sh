#!/usr/bin/env bash
# run.sh [STAGE...]: installs the package on a virtual Debian box, which has no network card, and tries it out.
set -euo pipefail

root=$(readlink -f "$(dirname "$0")/../..")
cache=/var/cache/centerpiece-box
target=$root/appliance/target
share=$target/box
# shellcheck source=tools/setup.sh
source "$root/tools/setup.sh"
# shellcheck source=tools/box/disk.sh
source "$root/tools/box/disk.sh"
# shellcheck source=tools/box/releases.sh
source "$root/tools/box/releases.sh"
# shellcheck source=tools/box/stand-in.sh
source "$root/tools/box/stand-in.sh"
# shellcheck source=tools/box/image-trial.sh
source "$root/tools/box/image-trial.sh"

STAGE_SECONDS=3600

# The same package twice, the second with a later version, so that there is something to upgrade to.
prepare_share() {
  mkdir -p "$share"
  cp "$root"/tools/box/{guest,probes,stages,upkeep-stages,fallback-stages,image-stage}.sh "$root"/tools/image/{try-sway,list-packages}.sh "$share"
  cp "$target"/centerpiece_*.deb "$share/old.deb"
  # The stages have no private key to match the project's own.
  repack old rm -rf usr/share/centerpiece/keys
  repack new sed -i 's/^Version: .*/&+next/' DEBIAN/control
}

# run_machine STAGE QEMU...: it powers itself off, or asks for its plug to be pulled.
run_machine() {
  local qemu
  "${@:2}" -smp 1 -m 3072 -nic none -display none -serial "file:$share/$1.console" &
  qemu=$!
  for ((SECONDS = 0; SECONDS < STAGE_SECONDS; )); do
    if [[ ! -d /proc/$qemu || -e $share/pull-the-plug ]]; then break; fi
    sleep 0.1
  done
  kill -KILL "$qemu" 2>/dev/null || true
  wait "$qemu" 2>/dev/null || true
}

begin_stage() {
  rm -f "$share/pull-the-plug" "$share/$1.done"
  echo "$1" >"$share/stage"
}

end_stage() {
  [[ -e $share/$1.done ]] || echo "FAIL $1: the stage did not finish" >>"$share/results"
}

# boot STAGE DISK [QEMU-OPTION...]
# One processor: with two, QEMU 7 now and then crashes a kernel that is patching its own code.
boot() {
  local options='root=/dev/vda rw console=ttyS0 quiet mitigations=off panic=-1'
  local display=(-device 'virtio-gpu-pci,max_outputs=2,xres=1280,yres=800')
  [[ $1 != dark* ]] || display=()
  [[ $1 == first-boot || $1 == remove ]] || options+=' spare-the-processor'
  begin_stage "$1"
  run_machine "$1" qemu-system-x86_64 -machine q35 -accel "${QEMU_ACCEL:-tcg}" -cpu Westmere -vga none -no-reboot \
    "${display[@]}" \
    -audiodev none,id=silence -device ich9-intel-hda -device hda-output,audiodev=silence \
    -device qemu-xhci -device usb-audio,audiodev=silence -drive "file=$cache/$2.qcow2,if=virtio" "${@:3}" \
    -virtfs "local,path=$share,mount_tag=host,security_model=none" \
    -kernel "$cache/base.kernel" -initrd "$cache/base.initrd" -append "$options"
  end_stage "$1"
}

install_on_new_disk() {
  rm -f "$cache"/*.qcow2 "$cache/installed.for"
  qemu-img create -q -f qcow2 -F raw -b "$cache/base.img" "$cache/installed.qcow2"
  boot install installed
  what_is_installed >"$cache/installed.for"
}

what_is_installed() {
  cat "$share/old.deb" "$cache/base.list" | cksum
}

# fresh_disk NAME: a box that has the package and has never been started.
fresh_disk() {
  [[ $(cat "$cache/installed.for" 2>/dev/null) == "$(what_is_installed)" ]] || install_on_new_disk
  qemu-img create -q -f qcow2 -F qcow2 -b "$cache/installed.qcow2" "$cache/$1.qcow2"
}

# One stick is FAT32 in a partition, with a file of its owner's. The other is exFAT from its first byte.
boot_with_sticks() {
  local stick options=()
  rm -f "$cache"/{fat,exfat}.stick
  truncate --size 128M "$cache"/{fat,exfat}.stick
  echo 1M,,c | sfdisk --quiet "$cache/fat.stick"
  mkfs.vfat -F 32 --offset 2048 "$cache/fat.stick" >/dev/null
  mcopy -i "$cache/fat.stick@@1M" "$root/LICENSE" ::
  mkfs.exfat "$cache/exfat.stick" >/dev/null
  for stick in fat exfat; do
    options+=(-drive "file=$cache/$stick.stick,format=raw,if=none,id=$stick" -device "usb-storage,drive=$stick,serial=$stick")
  done
  boot stick spare "${options[@]}"
  verdict stick "the owner's own file on the stick is untouched" cmp "$root/LICENSE" <(mtype -i "$cache/fat.stick@@1M" ::LICENSE)
  verdict stick "the stick that was pulled needs no repair" fsck.exfat -n "$cache/exfat.stick"
}

# verdict STAGE WHAT COMMAND...: a check that is made from outside the machine.
verdict() {
  local word=pass
  "${@:3}" >>"$share/host.log" 2>&1 || word=FAIL
  echo "$word $1: $2" >>"$share/results"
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
  qemu-system-aarch64:qemu-system-arm mkfs.ext4:e2fsprogs mkfs.vfat:dosfstools mkfs.exfat:exfatprogs mcopy:mtools sfdisk:fdisk \
  xz:xz-utils zip:zip unzip:unzip curl:curl ip:iproute2 git:git
mkdir -p "$cache"
build_base
prepare_share
: | tee "$share/results" >"$share/host.log"
(($#)) || set -- install first-boot upgrade after-power-cut touches remove update signed stick mishaps \
  dark television arm64 wrong-bases image image-boot
for stage in "$@"; do
  say "Stage: $stage"
  case $stage in
    install) install_on_new_disk ;;
    first-boot)
      fresh_disk used
      boot first-boot used
      ;;
    upgrade | after-power-cut | touches | remove)
      [[ -f $cache/used.qcow2 ]] || fail "The stage $stage goes on from first-boot and those after it. Run them first."
      boot "$stage" used
      ;;
    update)
      release broken 90.0.0 centerpiece/cli/Daemon.class
      release good 91.0.0
      release cut 92.0.0
      fresh_disk spare
      boot update spare
      boot after-cut-update spare
      ;;
    stick)
      fresh_disk spare
      boot_with_sticks
      ;;
    mishaps)
      fresh_disk spare
      boot mishaps spare
      ;;
    signed)
      build_last_release
      sign_releases
      qemu-img create -q -f qcow2 -F raw -b "$cache/base.img" "$cache/spare.qcow2"
      boot signed spare
      ;;
    dark)
      fresh_disk spare
      for start in dark dark-again dark-for-good; do boot "$start" spare; done
      ;;
    television)
      fresh_disk spare
      boot television spare
      ;;
    wrong-bases) try_wrong_bases ;;
    image) try_image_command ;;
    image-boot) boot_image ;;
    arm64)
      build_arm64
      verdict arm64 "the jar opens its database and serves the player page on arm64 Java" start_on_arm64
      ;;
    *) fail "There is no stage $stage." ;;
  esac
done
chown -R --reference="$target" "$share"
cat "$share/results"
say "Screenshots and logs are in $share."
! grep -q ^FAIL "$share/results"
