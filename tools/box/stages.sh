# shellcheck shell=bash
# What is tried on the virtual box, one function for each boot.

HOME_NAME=$'-Café; "$(id)" \\n'
# shellcheck disable=SC2016 # Meant to look like something that a shell would expand.
HOME_PASSWORD='-p a$$ `id`;\x'

install_package() {
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "./$1.deb"
}

has_one_block() {
  [[ $(grep -c '^# BEGIN centerpiece' /boot/firmware/config.txt) == 1 ]]
}

seated() {
  view "any(.[]; .name? == \"$1\")" >/dev/null
}

new_session_after() {
  [[ $(pgrep -x sway) != "$1" && $(pgrep -cf 'kiosk-browser panel') -gt 0 && $(pgrep -cx kiosk-session) -le 2 ]]
}

# For checks that need no screen.
spare_the_processor() {
  systemctl stop centerpiece-kiosk centerpiece-cache centerpiece-watch
  touch /run/may-start
}

both_pages_show() {
  shows Virtual-1 panel && shows Virtual-2 wall
}

# An emulated processor is many times slower than a Pi's, and has no graphics chip to help it.
allow_for_emulation() {
  mkdir -p /etc/systemd/system/centerpiece{,-kiosk,-cache,-watch}.service.d
  # A stage that begins by stopping these three says so on the kernel's command line, and does not wait for them.
  printf '[Unit]\nConditionKernelCommandLine=|!spare-the-processor\nConditionPathExists=|/run/may-start\n' |
    tee /etc/systemd/system/centerpiece-{kiosk,cache,watch}.service.d/spare.conf
  printf '[Service]\nEnvironment=SLOWNESS=10 WLR_RENDERER=pixman\n' >/etc/systemd/system/centerpiece-kiosk.service.d/slow.conf
  printf '[Service]\nTimeoutStartSec=1200\nWatchdogSec=60\nEnvironment=TRIAL_SECONDS=900\n' >/etc/systemd/system/centerpiece.service.d/slow.conf
  # shellcheck disable=SC2016 # For Chromium's launcher.
  echo 'CHROMIUM_FLAGS="$CHROMIUM_FLAGS --disable-gpu --ipc-connection-timeout=300 --force-prefers-reduced-motion"' >/etc/chromium.d/slow
}

stage_install() {
  allow_for_emulation
  cp /boot/firmware/config.txt /root/config.txt
  once "apt installs the package" install_package old
  once "config.txt has the marked block" has_one_block
  once "the Wi-Fi driver is set for routers with both WPA2 and WPA3" prints 'brcmfmac.*feature_disable=0x2282000' modprobe --showconfig
  once "nothing starts before the reboot" not systemctl is-active centerpiece centerpiece-kiosk
  once "the units pass systemd-analyze" systemd-analyze verify --recursive-errors=no /usr/lib/systemd/system/centerpiece*.service
  install try-sway.sh /run
  once "the image's trial of sway passes on a real one" bash /run/try-sway.sh
  once "the image's list of packages names their sources" prints '^libsystemd0 .* systemd ' bash list-packages.sh /
}

display_came_first() {
  journalctl -b | grep -E -m1 'Initialized virtio_gpu|Started centerpiece-kiosk' | grep -q virtio_gpu
}

stage_first_boot() {
  PATIENCE=600 check "the daemon starts unattended, on ports 80 and 3000" curl -fs http://127.0.0.1{,:3000}/healthz
  check "so does the making of its start-up cache" systemctl is-active centerpiece-cache
  # It would take the one processor from the browser's first page. It runs to its end below.
  systemctl stop centerpiece-cache
  PATIENCE=600 check "the kiosk starts unattended, with the table on the panel" shows Virtual-1 panel
  once "it waited for the display's driver" display_came_first
  screenshot Virtual-1 1-first-boot
  once "the journal holds no key" not prints "$(cat "$DATA/dm.key")|$(cat "$DATA/table.key")" journalctl -b
  once "no command line holds the table key" not prints "$(cat "$DATA/table.key")" echo "$(ps -eww -o args)"
  once "the kiosk's user cannot read the DM's key or the database" not as_kiosk test -r "$DATA/dm.key" -o -r "$DATA/centerpiece.db"
  check "the watch over the start has seen the page" prints "page is up" journalctl -b --unit centerpiece-watch
  add_radios
  check "a touch on the panel picks the country" pick_country
  try_hotspot
  try_outputs
  check "sound goes to the USB speaker" prints usb as_kiosk pactl get-default-sink
  check "doctor finds nothing wrong" centerpiece doctor
  check "a picture is imported, and its tile is served" import_picture
  try_crashes
  systemctl start centerpiece-cache
  PATIENCE=600 check "the start-up cache is made on the box" test -s /var/cache/centerpiece/start.aot
  dm '{"action":"add-seat","name":"Before"}'
}

pick_country() {
  view '.box.country == "GB"' || { press 730,480 && sleep 10 && false; }
}

try_hotspot() {
  check "the hotspot starts" radio_is HOTSPOT
  supplicant "$(view .wifi.name)" "$(view .wifi.password)"
  check "a phone joins it and gets a lease" lease
  check "Android's probe is answered" prints 204 other curl -sm 5 -w '%{http_code}' http://connectivitycheck.gstatic.com/generate_204
  check "so is Huawei's" prints 204 other curl -sm 5 -w '%{http_code}' http://connectivitycheck.hicloud.com/generate_204_0a1b2c3d
  check "Apple's probe is answered" prints Success other curl -sm 5 http://captive.apple.com/hotspot-detect.html
  check "the phone gets the player page" prints '<html' other curl -sLm 5 http://10.42.0.1/
  check "centerpiece.local is published" prints 10.42.0.1 avahi-resolve -4 --name centerpiece.local
  check "Join counts the phone" view '.wifi.devices == 1 and .lobby.joinUrl == "http://10.42.0.1/"'
}

try_outputs() {
  projector on
  check "a projector that is plugged in shows its page" both_pages_show
  PATIENCE=400 check "the page takes the projector's size" fits_projector
  screenshot Virtual-2 2-projector
  projector off
  check "sway sees the projector go" not prints Virtual-2 as_kiosk swaymsg -t get_outputs
  check "the panel keeps its page when the projector is unplugged" shows Virtual-1 panel
  projector on
  check "both pages show when it is plugged in again" both_pages_show
  dm '{"action":"set-display","display":{"brightness":100,"quarterTurns":2,"sound":"USB_FIRST","speakerVolume":50}}'
  check "the panel turns as the settings say" prints '"transform": "180"' as_kiosk swaymsg -t get_outputs
}

try_crashes() {
  local old hotspot
  old=$(browser_pid panel)
  pkill -KILL -f -- "--type=renderer.*--user-data-dir=[^ ]*/panel"
  PATIENCE=600 check "a crashed tab's browser is ended" not kill -0 "$old"
  kill -KILL "$(browser_pid wall)"
  sleep 2
  PATIENCE=600 check "both browsers come back" both_pages_show
  screenshot Virtual-1 3-panel-after-crashes
  old=$(pgrep -x sway)
  kill -KILL "$old"
  check "a crashed compositor takes its browsers with it, and comes back" new_session_after "$old"
  spare_the_processor
  hotspot=$(pgrep -x dnsmasq)
  old=$(systemctl show -P MainPID centerpiece)
  kill -STOP "$old"
  check "the watchdog replaces a stuck daemon" not kill -0 "$old"
  PATIENCE=600 check "the daemon comes back" radio_is HOTSPOT
  once "the hotspot stayed up meanwhile" kill -0 "$hotspot"
}

try_cache_elsewhere() {
  sed -i '$s/.*/another processor/' /var/cache/centerpiece/start.aot.for
  systemctl restart centerpiece
  once "but not from one that another processor made" not grep -q start.aot "/proc/$(systemctl show -P MainPID centerpiece)/maps"
  systemctl kill --signal KILL centerpiece
  check "and a failure deletes it" not test -e /var/cache/centerpiece/start.aot
  PATIENCE=600 check "the daemon starts without it" seated Before
}

stage_upgrade() {
  local old
  spare_the_processor
  PATIENCE=600 check "the daemon starts" seated Before
  old=$(systemctl show -P MainPID centerpiece)
  once "it runs from its start-up cache" grep -q start.aot "/proc/$old/maps"
  try_cache_elsewhere
  old=$(systemctl show -P MainPID centerpiece)
  once "apt upgrades the package" install_package new
  PATIENCE=600 check "the daemon is restarted" not kill -0 "$old"
  PATIENCE=600 check "the data survives the upgrade" seated Before
  PATIENCE=600 check "the panel shows the table after the upgrade" shows Virtual-1 panel
  screenshot Virtual-1 4-after-upgrade
  spare_the_processor
  once "config.txt still has one block" has_one_block
  once "backup writes a file" centerpiece backup /root/box.centerpiece
  printf 'home-name = %s\r\nhome-password = %s\r\nreset-dm-pin = yes\r\n' "$HOME_NAME" "$HOME_PASSWORD" >>/boot/firmware/centerpiece.txt
  cp "$DATA/dm.key" /root/old.key
  sync
  finish
  dm '{"action":"add-seat","name":"Last"}' | grep -m 1 '"ref":1,"ok":true' > >(read -r _ && touch pull-the-plug)
  sleep 60
}

stage_after_power_cut() {
  spare_the_processor
  PATIENCE=600 check "what was acknowledged survives a hard power-off" seated Last
  check "the settings file is applied, and blanked" cmp /boot/firmware/centerpiece.txt /usr/share/centerpiece/centerpiece.txt
  once "the log of earlier boots is kept" prints 'Players: ' journalctl --boot=-2 --unit centerpiece
  once "it reset the DM" not cmp -s "$DATA/dm.key" /root/old.key
  add_radios
  check "with its home network out of reach, the box falls back to the hotspot" radio_is HOTSPOT '.problem != null'
  try_cable
  supplicant "$HOME_NAME" "$HOME_PASSWORD" 'mode=2\nfrequency=2412\n'
  other ip address add 192.168.77.1/24 dev wlan1
  other dnsmasq --port=0 --interface=wlan1 --dhcp-range=192.168.77.10,192.168.77.20 --leasefile-ro --pid-file
  dm "$(jq -n --arg name "x$HOME_NAME" '{action: "join-network", name: $name[1:]}')"
  check "it joins a home network whose name and password look like shell code" radio_is HOME
  dm '{"action":"restore-hotspot"}'
  check "Restore hotspot brings the hotspot back" radio_is HOTSPOT
  finish
  dm '{"action":"shut-down"}'
  sleep 60
  once "Shut down powers the box off" false
}

try_cable() {
  nmcli connection add save no type veth ifname cable0 veth.peer cable1 ipv4.method manual ipv4.addresses 192.168.88.2/24
  ip link set cable1 up
  check "with a cable in, the hotspot shares its internet" radio_is HOTSPOT .sharesInternet
  once "and the wildcard DNS is dropped" not prints 192.0.2.1 host -W 2 example.test 10.42.0.1
  nmcli connection delete veth-cable0
  check "without the cable, the wildcard DNS is back" prints 192.0.2.1 host -W 2 example.test 10.42.0.1
}

# An emulated browser stalls for seconds, so the timer is long, the prints stay, and nothing else runs meanwhile.
stage_touches() {
  spare_the_processor
  dm '{"action":"set-display","display":{"brightness":100,"quarterTurns":2,"sound":"USB_FIRST","speakerVolume":50}}'
  dm "$(view '{action: "set-selector-settings", settings: (."selector-settings".settings | .timerMs = 10000)}')"
  dm '{"action":"set-draw-options","options":{"mode":"ORDER","count":2,"tap":true}}'
  systemctl start centerpiece-kiosk
  PATIENCE=600 check "the kiosk starts with its touch panel already there" shows Virtual-1 panel
  PATIENCE=200 check "ten touches at once make a draw of ten" draw_of_ten
  once "and they are turned with the panel" view '[.selector.order[].x] | max > 0.9'
  screenshot Virtual-1 5-ten-fingers
}

draw_of_ten() {
  dm '{"action":"pull-up-selector","up":false}'
  sleep 10
  HOLD=5 press {100..980..220},{270,530}
  sleep 25
  view '.selector.order | debug | length == 10'
}

stage_remove() {
  mkdir -p /etc/netplan
  echo '        name: "centerpiece-home"' >/etc/netplan/90-NM-ours.yaml
  once "apt purges the package" apt-get purge -y -qq centerpiece
  once "config.txt is as it was" cmp /root/config.txt /boot/firmware/config.txt
  once "its Wi-Fi is out of netplan" not test -e /etc/netplan/90-NM-ours.yaml
  once "nothing of it runs" not pgrep -x 'java|sway'
  once "installing again works" install_package new
  systemctl start centerpiece
  PATIENCE=600 check "the data was kept" seated Last
  once "restore brings the backup back" centerpiece restore /root/box.centerpiece
  once "and what came after it is gone" not seated Last
}
