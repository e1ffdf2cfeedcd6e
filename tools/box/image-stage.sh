# shellcheck shell=bash
# What is tried inside the image that was built on the stand-in. It has never been started, and has no network card.

stage_image_boot() {
  PATIENCE=1500 check "with no keyboard, user or network, the daemon answers" curl -fs http://127.0.0.1/healthz
  PATIENCE=600 check "it imports a picture, and serves its tile" import_picture
  once "that is on arm64, with loopback alone" test "$(uname -m) $(ls /sys/class/net)" = 'aarch64 lo'
  once "the base was upgraded" prints '^Version: 2$' dpkg-query --status rpi-eeprom
  once "the bootloader's update was staged" grep -qx immediate=0 /boot/firmware/pieeprom.upd
  once "with one restart" test "$(journalctl --list-boots --quiet | wc -l)" = 2
  once "the system grew to fill the card" test "$(df --output=size -BG / | tr -dc 0-9)" -ge 7
  once "it made a machine id of its own" grep -qx '[0-9a-f]\{32\}' /etc/machine-id
  once "config.txt has the marked block" has_one_block
  once "the kiosk is set to start" test -L /etc/systemd/system/multi-user.target.wants/centerpiece-kiosk.service
  once "SSH is off" not prints ':22 ' ss --listening --tcp --numeric
  once "every account is still locked" not grep -vE '^[^:]+:[!*]+:' /etc/shadow
}
