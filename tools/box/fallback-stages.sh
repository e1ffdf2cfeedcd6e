# shellcheck shell=bash
# The stages for a first night that goes wrong: a dark panel, a television alone, and parts that will not start.

REPORT=/boot/firmware/centerpiece-report.txt

# The watch over the start is shown a Pi 5, whose piezo writes the period of each note to the kernel's log.
pass_for_a_pi() {
  local pi=/root/pi chip
  chip=$pi/sys/class/pwm/pwmchip0
  mkdir -p "$chip/pwm0" "$pi/sys/firmware/devicetree/base"
  ln -s /boot /proc /run /var "$pi"
  ln -s /sys/class/{drm,input} "$pi/sys/class"
  ln -s ../../1f00098000.pwm "$chip/device"
  ln -s /dev/kmsg "$chip/pwm0/period"
  printf 'brcm,bcm2712\0' >"$pi/sys/firmware/devicetree/base/compatible"
  printf '[Service]\nEnvironment=CENTERPIECE_ROOT=%s\n' "$pi" >/etc/systemd/system/centerpiece-watch.service.d/pi.conf
  systemctl daemon-reload
}

# heard HERTZ
heard() {
  prints "] $((1000000000 / $1))\$" dmesg
}

# The virtual machine ends when it restarts.
watch_restarts_the_box() {
  finish
  systemctl start centerpiece-watch
  sleep 300
  once "the box restarts" false
}

stage_dark() {
  spare_the_processor
  pass_for_a_pi
  cp /boot/firmware/config.txt /root/dark.txt
  once "this box has no display" not /usr/lib/centerpiece/machine has-display
  watch_restarts_the_box
}

stage_dark_again() {
  spare_the_processor
  once "it has restarted with the 10-inch panel named" grep -qx dtoverlay=vc4-kms-dsi-ili79600-10-1inch /boot/firmware/config.txt
  watch_restarts_the_box
}

stage_dark_for_good() {
  spare_the_processor
  once "that did not help, and config.txt is as it was" cmp /root/dark.txt /boot/firmware/config.txt
  systemctl start centerpiece-watch
  PATIENCE=600 check "the daemon starts" curl -fs http://127.0.0.1/healthz
  dm '{"action":"set-country","country":"GB"}'
  systemctl start centerpiece-kiosk
  PATIENCE=400 check "the buzzer plays the tune for trouble" heard 1400
  once "and not the one for ready" not heard 4186
  cp "$REPORT" .
  once "the report on the card says that no display was found" grep -q 'found no display' "$REPORT"
  once "and what was tried" grep -q 'did not help' "$REPORT"
  once "it holds no key or password" \
    not grep -F -e "$(cat "$DATA/dm.key")" -e "$(cat "$DATA/table.key")" -e "$(view .box.hotspot.password)" "$REPORT"
}

stage_television() {
  spare_the_processor
  pass_for_a_pi
  try_firmware_fallback
  try_software_fallback
  screenshot Virtual-1 8-television
  try_stray_phone
  try_set_up_by_code
  add_touch_panel
  check "a touch screen makes the display the panel again" shows Virtual-1 panel
}

# The simulated radio has no firmware. So the hotspot is broken, and "loading the driver" mends it if the choice is standard.
try_firmware_fallback() {
  local kind chosen=cyfmac43455-sdio.bin
  systemctl stop centerpiece
  for kind in standard minimal; do
    touch "/root/cyfmac43455-sdio-$kind.bin"
    update-alternatives --install "/root/$chosen" "$chosen" "/root/cyfmac43455-sdio-$kind.bin" 10
  done
  /usr/lib/centerpiece/admin firmware-minimal
  mount --bind /usr/bin/false /usr/sbin/dnsmasq
  printf '%s\n' 'remove brcmfmac true' \
    "install brcmfmac readlink /etc/alternatives/$chosen | grep -q standard && umount /usr/sbin/dnsmasq" >/etc/modprobe.d/test.conf
  add_radios
  systemctl start centerpiece
  PATIENCE=600 check "a hotspot that keeps failing comes up on the standard firmware" panel_view '.wifi.limit == 8'
  check "the panel says so" panel_view '.health.notice | test("standard")'
  once "and so does the check-up" prints 'would not start on the minimal' api table /api/box/check-up
  once "all this with no country yet" panel_view '.box.country == null'
  once "under the radio rules for anywhere" prints '^country 00' iw reg get
}

# fail_unless PROGRAM CONDITION: the kiosk finds this before the real one.
fail_unless() {
  printf '#!/bin/bash\n[[ %s ]] && exec /usr/bin/%s "$@"\n' "$2" "$1" | install /dev/stdin "/usr/local/bin/$1"
}

# shellcheck disable=SC2016 # For the programs that fail.
try_software_fallback() {
  local slow=/etc/systemd/system/centerpiece-kiosk.service.d/slow.conf
  cp "$slow" /run/slow.conf
  sed -i 's/ WLR_RENDERER=pixman//' "$slow"
  systemctl daemon-reload
  fail_unless sway '$WLR_RENDERER == pixman'
  systemctl start centerpiece-kiosk
  check "a compositor that has failed three times is started without the graphics chip" as_kiosk swaymsg -t get_outputs
  systemctl stop centerpiece-kiosk
  check "stopping the kiosk ends it" not pgrep -x sway
  once "and is not counted as a failure" test "$(wc -l </run/centerpiece-kiosk/compositor.failures)" = 3
  rm /usr/local/bin/sway /run/centerpiece-kiosk/*
  cp /run/slow.conf "$slow"
  systemctl daemon-reload
  fail_unless chromium '$* == *--disable-gpu*'
  systemctl start centerpiece-kiosk centerpiece-watch
  PATIENCE=900 check "so is a browser, and the television shows the projector's page" shows Virtual-1 wall
  once "the check-up says so" prints 'failed three times' api table /api/box/check-up
  PATIENCE=400 check "the buzzer plays the tune for ready" heard 4186
  once "and no report is left" not test -e "$REPORT"
}

try_stray_phone() {
  supplicant "$(panel_view .wifi.name)" "$(panel_view .wifi.password)"
  check "a phone joins with what the television shows" lease
  other curl -sLm 20 http://connectivitycheck.gstatic.com/generate_204 http://example.test/ >/dev/null
  check "while it only probes, the panel is told that it has not arrived" panel_view '.wifi.strays == 1'
  talk 10.42.0.1 dm AnyBrowsersOwnRandomKey >/dev/null
  check "until it opens a page" panel_view '.wifi.strays == 0'
}

# from_phone PATH BODY [KEY]
from_phone() {
  other curl -sm 300 --data "$2" ${3:+--header "Authorization: Bearer $3"} "http://10.42.0.1$1"
}

try_set_up_by_code() {
  local key hotspot
  hotspot=$(pgrep -x dnsmasq)
  once "a wrong code is refused" prints 'not the code' from_phone /api/dm/claim '{"code":"000000"}'
  key=$(from_phone /api/dm/claim "$(panel_view '."screen-code" | {code}')" | jq -r .key)
  once "the television's code makes the phone the DM, who sets a PIN" prints '^\{}$' from_phone /api/dm/pin '{"pin":"2468"}' "$key"
  talk 10.42.0.1 dm "$key" '{"action":"set-country","country":"NO"}' >/dev/null
  check "and picks the country" prints '^country NO' iw reg get
  once "without being dropped" kill -0 "$hotspot"
}
