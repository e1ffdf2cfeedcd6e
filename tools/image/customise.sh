#!/bin/bash
# Runs inside the image: upgrades it, installs the package, and leaves nothing that two boxes must not share.
set -euo pipefail
shopt -s nullglob

install_packages() {
  local modules=/etc/initramfs-tools/conf.d/zz-image
  local apt=(apt-get --yes --no-install-recommends -o Dpkg::Options::=--force-confold -o Dpkg::Options::=--force-unsafe-io)
  # No service starts on the computer that builds, and the initramfs is not made to fit that computer's disks.
  printf '#!/bin/sh\nexit 101\n' >/usr/sbin/policy-rc.d
  chmod +x /usr/sbin/policy-rc.d
  echo MODULES=most >"$modules"
  "${apt[@]}" update --error-on=any
  "${apt[@]}" full-upgrade
  "${apt[@]}" install /tmp/centerpiece.deb
  "${apt[@]}" clean
  rm -rf /usr/sbin/policy-rc.d "$modules" /var/lib/apt/lists/*
}

start_unattended() {
  # The first two wait for a keyboard.
  systemctl mask userconfig.service systemd-firstboot.service
  mkdir -p /etc/cloud
  touch /etc/cloud/cloud-init.disabled
  install -D /tmp/bootloader/update-bootloader /usr/local/sbin/centerpiece-update-bootloader
  install -m 644 /tmp/bootloader/centerpiece-bootloader.service /etc/systemd/system
  systemctl enable centerpiece-bootloader.service
  # Also for the updates that Raspberry Pi OS makes by itself: staged on the card, where a power cut does no harm.
  echo RPI_EEPROM_IMMEDIATE_UPDATE=0 >>/etc/default/rpi-eeprom-update
}

close_accounts() {
  local user
  awk -F : '$2 !~ /^[!*]+$/ { print $1 }' /etc/shadow | while read -r user; do usermod --password '!' "$user"; done
  systemctl disable ssh.service
  # At a first boot, systemd enables every unit that no preset speaks against.
  mkdir -p /etc/systemd/system-preset
  printf '%s\n' 'disable ssh.*' 'ignore *' >/etc/systemd/system-preset/00-centerpiece.preset
  rm -rf /boot/firmware/{ssh,userconf}{,.txt} /root/.ssh /home/*/.ssh /etc/shadow-
}

forget_this_machine() {
  # This word, and not an empty file, is what makes the next boot the first, at which the card's partition grows.
  echo uninitialized >/etc/machine-id
  rm -rf /etc/ssh/ssh_host_* /var/lib/dbus/machine-id /var/lib/systemd/{random-seed,credential.secret} \
    /var/lib/NetworkManager/secret_key /etc/NetworkManager/system-connections/* \
    /var/lib/centerpiece/* /var/cache/centerpiece /var/log/journal/*
  find /var/log -type f -exec truncate --size 0 {} +
}

install_packages
bash /tmp/try-sway.sh
start_unattended
close_accounts
forget_this_machine
