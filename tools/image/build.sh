#!/usr/bin/env bash
# build.sh BASE.img.xz PACKAGE.deb FOLDER: writes centerpiece-VERSION.img.xz, its checksum and its list of packages. Needs root.
set -euo pipefail

here=$(dirname "$(readlink -f "$0")")
# shellcheck source=tools/setup.sh
source "$here/../setup.sh"

# Mounts made in a namespace of its own go with the script however it ends, and their loop device goes with them.
[[ -n ${IN_OWN_MOUNTS:-} ]] || IN_OWN_MOUNTS=yes exec unshare --mount "$0" "$@"

base=$1
package=$2
folder=$3
WANTED='The base must be Raspberry Pi OS Lite (64-bit), Trixie, as the .img.xz file that Raspberry Pi publishes.'
ROOM_MB=2560

step() {
  say "[$1/6] $2"
}

wrong_base() {
  fail "$base $1 $WANTED"
}

clean_up() {
  ! mountpoint -q "$tree" || umount --recursive --lazy "$tree"
  [[ -z ${loop:-} ]] || losetup --detach "$loop"
  rm -rf --one-file-system "$work"
}

unpack() {
  local unpacked free
  unpacked=$(xz --robot --list -- "$base" 2>/dev/null | awk '$1 == "totals" { print int($5 / 1048576) }') ||
    wrong_base "is not an xz file, or is cut short."
  free=$(df --output=avail -BM "$work" | tr -dc 0-9)
  ((free > 2 * unpacked + ROOM_MB)) || fail "Building needs $((2 * unpacked + ROOM_MB)) MB in $folder, which has $free MB."
  xz --decompress --stdout --threads=0 --verbose -- "$base" >"$image" || wrong_base "is damaged."
}

open_partitions() {
  local layout starts
  layout=$(sfdisk --json "$image" 2>/dev/null) || wrong_base "is not a disk image."
  starts=$(jq -er '.partitiontable.partitions | select(map(.type) == ["c", "83"]) | map(.start * 512) | join(" ")' <<<"$layout") ||
    wrong_base "does not have a FAT partition followed by a Linux one."
  boot=$image@@${starts% *}
  truncate --size "+${ROOM_MB}M" "$image"
  echo ,+ | sfdisk --quiet -N 2 "$image"
  loop=$(losetup --find --show --offset "${starts#* }" "$image")
  e2fsck -f -p "$loop" >&2 || (($? == 1)) || wrong_base "has a second partition that is damaged, or is not ext4."
  resize2fs "$loop" >&2
  mount "$loop" "$tree"
  # Detached while it is in use, it goes when its mount does.
  losetup --detach "$loop"
  loop=
  # The boot partition is worked on as a copy, so the computer needs no FAT driver.
  mcopy -s -m -i "$boot" '::*' "$work/boot" || wrong_base "has a boot partition that cannot be read."
}

check_system() {
  local release
  [[ -f $tree/etc/rpi-issue && -f $work/boot/config.txt ]] || wrong_base "is not Raspberry Pi OS."
  release=$(sed -n 's/^VERSION_CODENAME=//p' "$tree/usr/lib/os-release")
  [[ $release == trixie ]] || wrong_base "is the release called $release."
  [[ -L $tree/usr/lib/ld-linux-aarch64.so.1 ]] || wrong_base "is a 32-bit system."
  [[ ! -e $tree/usr/sbin/lightdm ]] || wrong_base "has a desktop, which would take the displays."
  [[ ! -e $tree/usr/bin/centerpiece ]] || wrong_base "has Centerpiece on it already."
}

close_partitions() {
  local entry
  mdir -b -a -i "$boot" :: | while read -r entry; do mdeltree -i "$boot" "${entry%/}"; done
  mcopy -s -m -i "$boot" "$work"/boot/* ::
  # Deleted files, keys among them, would otherwise stay in the free space.
  sync --file-system "$tree"
  fstrim "$tree"
  umount "$tree"
}

[[ -f $base ]] || fail "There is no file $base. $WANTED"
need xz:xz-utils sfdisk:fdisk resize2fs:e2fsprogs mcopy:mtools jq:jq
[[ $(uname -m) == aarch64 ]] || need qemu-aarch64-static:qemu-user-static
name=centerpiece-$(dpkg-deb --field "$package" Version).img.xz
work=$(mktemp -d "$(readlink -f "$folder")/image.XXXXXX")
image=$work/disk.img
tree=$work/root
trap clean_up EXIT
mkdir "$tree" "$work/boot"

step 1 "Unpacking $base"
unpack
step 2 "Checking it, and making room"
open_partitions
check_system
step 3 "Upgrading it, and installing Centerpiece"
"$here/with-arm64.sh" "$here/enter.sh" "$tree" "$work/boot" "$package" || fail "That failed, as the lines above say. No image was written."
step 4 "Closing it"
"$here/list-packages.sh" "$tree" >"$work/$name.packages.txt"
close_partitions
step 5 "Compressing it"
xz --stdout --threads=0 --verbose "$image" >"$work/$name"
step 6 "Taking its checksum"
(cd "$work" && sha256sum "$name" >"$name.sha256")
chown --reference="$folder" "$work/$name"{,.sha256,.packages.txt}
mv "$work/$name"{,.sha256,.packages.txt} "$folder"
ls "$folder/$name"{,.sha256,.packages.txt}
