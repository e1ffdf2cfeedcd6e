# shellcheck shell=bash
# Tries the image command on the stand-in for Raspberry Pi OS, and boots what it makes.

# Where the stand-in's second partition starts.
ROOT_OFFSET=$((264 << 20))

# Compressing as a release does would take longer than all the rest.
build_image() {
  XZ_OPT=-0 "${root:?}/tools/image/build.sh" "$1" "${share:?}/old.deb" "${cache:?}/image"
}

# in_image IMAGE DEBUGFS-COMMAND
in_image() {
  debugfs "${@:3}" -R "$2" "$1?offset=$ROOT_OFFSET" 2>/dev/null
}

# refuses BASE CAUSE
refuses() {
  local said
  ! said=$(build_image "$1" 2>&1) && echo "$said" && [[ $said == *"$2"* ]] && leaves_nothing
}

leaves_nothing() {
  ! compgen -G "$cache/image/image.*" && ! grep "$cache/image" /proc/mounts && ! losetup --list | grep "$cache/image"
}

# spoil DEBUGFS-COMMAND: a base with one thing wrong.
spoil() {
  cp --sparse=always "$cache/base-of-image.img" "$cache/wrong.img"
  in_image "$cache/wrong.img" "$1" -w
  xz -0 -T0 --force "$cache/wrong.img"
}

unpack_stand_in() {
  build_stand_in
  mkdir -p "$cache/image"
  xz --decompress --stdout "$cache/stand-in.img.xz" >"$cache/base-of-image.img"
}

try_wrong_bases() {
  local wrong=$cache/wrong.img.xz
  unpack_stand_in
  head -c 1000000 "$cache/stand-in.img.xz" >"$wrong"
  verdict wrong-bases "a download that was cut short is named as that" refuses "$wrong" 'cut short'
  xz --stdout "$root/LICENSE" >"$wrong"
  verdict wrong-bases "so is a file that is no disk image" refuses "$wrong" 'not a disk image'
  spoil 'rm /usr/lib/ld-linux-aarch64.so.1'
  verdict wrong-bases "and a 32-bit system, which is found only once it is mounted" refuses "$wrong" '32-bit'
  spoil 'rm /usr/bin/apt-get'
  verdict wrong-bases "a failure inside the image leaves no mount, loop device or file" refuses "$wrong" 'No image was written'
  rm "$wrong" "$cache/base-of-image.img"
}

# holds_secrets IMAGE COUNT: of the base's host key and password, anywhere on the disk, its free space too.
holds_secrets() {
  local key hash
  key=$(in_image "$cache/base-of-image.img" 'cat /etc/ssh/ssh_host_ed25519_key' | sed -n 5p)
  hash=$(in_image "$cache/base-of-image.img" 'cat /etc/shadow' | awk -F : '$1 == "pi" { print $2 }')
  [[ -s $1 && $(LC_ALL=C tr -d '\0' <"$1" | LC_ALL=C grep -aoF -e "$key" -e "$hash" | sort -u | wc -l) == "$2" ]]
}

is_unused() {
  [[ $(in_image "$1" 'cat /etc/machine-id') == uninitialized ]] &&
    [[ $(in_image "$1" 'ls -p /var/lib/centerpiece' | grep -c /) == 2 ]] &&
    ! in_image "$1" 'ls -p /etc/ssh' | grep ssh_host_
}

try_image_command() {
  local made=$cache/made.img
  rm -rf --one-file-system "$cache/image" "$made"
  unpack_stand_in
  verdict image "the stand-in becomes an image" build_image "$cache/stand-in.img.xz"
  verdict image "with no mount or loop device left" leaves_nothing
  verdict image "its checksum is right" env --chdir="$cache/image" sh -c 'sha256sum --check centerpiece-*.img.xz.sha256'
  verdict image "its packages are listed beside it" grep -q '^sway ' "$cache"/image/centerpiece-*.packages.txt
  xz --decompress --stdout "$cache"/image/centerpiece-*.img.xz >"$made" || true
  verdict image "the base had a host key and a password" holds_secrets "$cache/base-of-image.img" 2
  verdict image "the image holds neither" holds_secrets "$made" 0
  verdict image "nor a machine id, key or database of its own" is_unused "$made"
  rm "$cache/base-of-image.img" "$made"
}

# As a Pi does it: with the kernel, initramfs and command line of the boot partition, on a card larger than the image.
boot_image() {
  local card=$cache/card.img file
  compgen -G "$cache/image/centerpiece-*.img.xz" >/dev/null || fail "The stage image-boot needs what the stage image makes."
  xz --decompress --stdout "$cache"/image/centerpiece-*.img.xz >"$card"
  truncate --size 8G "$card"
  for file in kernel8.img initramfs8 cmdline.txt; do mcopy -n -i "$card@@8M" "::$file" "$cache/card.$file"; done
  # The stand-in's kernel cannot share a folder, so the stage goes in, and its results come out, on a second disk.
  begin_stage image-boot
  mkdir -p "$cache/card.stage"
  cp "$share"/{*.sh,stage} "$cache/card.stage"
  mkfs.ext4 -q -F -d "$cache/card.stage" "$cache/card.share" 64M
  # This machine has no display for the kiosk, and no time for the cache.
  run_machine image-boot qemu-system-aarch64 -machine virt -cpu cortex-a72 -drive "file=$card,format=raw,if=virtio" \
    -drive "file=$cache/card.share,format=raw,if=virtio" -kernel "$cache/card.kernel8.img" -initrd "$cache/card.initramfs8" \
    -append "$(cat "$cache/card.cmdline.txt") console=ttyAMA0 mitigations=off systemd.default_device_timeout_sec=600 \
      systemd.mount-extra=/dev/vdb:/mnt systemd.mask=centerpiece-kiosk.service systemd.mask=centerpiece-cache.service"
  for file in image-boot.{log,journal,done}; do debugfs -R "dump $file $share/$file" "$cache/card.share" 2>/dev/null; done
  debugfs -R 'cat results' "$cache/card.share" 2>/dev/null >>"$share/results"
  end_stage image-boot
  rm -r "$cache"/card.*
}
