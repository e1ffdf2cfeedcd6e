# shellcheck shell=bash
# How the stages look at the virtual box, and act on it.

DATA=/var/lib/centerpiece

# check WHAT COMMAND...: passes as soon as the command succeeds, and fails after PATIENCE seconds of trying.
check() {
  local what=$1 pause=4 until=$((SECONDS + ${PATIENCE:-150}))
  shift
  until "$@"; do
    if ((SECONDS >= until)); then
      echo "FAIL ${stage:?}: $what" | tee -a results
      return 1
    fi
    sleep $((pause < 12 ? pause++ : pause))
  done
  echo "pass $stage: $what" | tee -a results
}

once() {
  PATIENCE=0 check "$@"
}

not() {
  ! "$@"
}

# prints PATTERN COMMAND...
prints() {
  "${@:2}" 2>&1 | grep -Eq -- "$1"
}

finish() {
  touch "$stage.done"
}

# With a time limit, because a screenshot of a frozen display never returns.
as_kiosk() {
  local run
  run=/run/user/$(id -u centerpiece-kiosk)
  timeout 300 runuser -u centerpiece-kiosk -- env XDG_RUNTIME_DIR="$run" WAYLAND_DISPLAY=wayland-1 \
    SWAYSOCK="$run/sway-ipc.${run##*/}.$(pgrep -x sway).sock" "$@"
}

# shows OUTPUT panel|wall: that browser, with the game's page alive in it, is all that the output shows.
shows() {
  as_kiosk swaymsg -t get_tree | jq -e --arg output "$1" --arg id "centerpiece-$2" '
    [.nodes[] | select(.name == $output) | .. | objects | select(.visible)]
    | length == 1 and (.[0] | .app_id == $id and .fullscreen_mode > 0 and (.name | startswith("alive")))' >/dev/null
}

# brightness OUTPUT LEFT TOP WIDTH HEIGHT: how many colour values are above half in that part, given in per cent.
brightness() {
  local part
  part=$(as_kiosk swaymsg -t get_outputs | jq -er --arg output "$1" --argjson part "[$2, $3, $4, $5]" '
    .[] | select(.name == $output).rect
    | [.x + .width * $part[0] / 100, .y + .height * $part[1] / 100, .width * $part[2] / 100, .height * $part[3] / 100]
    | map(floor) | "\(.[0]),\(.[1]) \(.[2])x\(.[3])"')
  as_kiosk grim -t ppm -g "$part" - | LC_ALL=C tr -dc '\200-\377' | wc -c
}

# A page that is loading or reconnecting is bright only in its middle and along its edges.
is_painted() {
  (($(brightness "$1" 0 6 100 28) > 500))
}

# The page must be there before and after, or a browser that is restarting could pass. The picture is kept on a failure too.
photograph() {
  is_painted "$1"
  local before=$?
  as_kiosk grim -o "$1" - >"$2.png" && ((before == 0)) && is_painted "$1"
}

# The projector is narrower than the panel. Until its page is laid out again, the text runs off the right edge.
fits_projector() {
  is_painted Virtual-2 && (($(brightness Virtual-2 96 6 4 88) == 0))
}

screenshot() {
  PATIENCE=400 check "$2.png has a page on it" photograph "$@"
}

# projector on|off: what the kernel reports when a cable goes in or out.
projector() {
  mkdir -p /run/udev/rules.d
  echo 'SUBSYSTEM=="drm", ACTION=="change", ENV{HOTPLUG}="1"' >/run/udev/rules.d/hotplug.rules
  udevadm control --reload
  echo "$1" >/sys/class/drm/card0-Virtual-2/status
  udevadm trigger --action=change /sys/class/drm/card0
}

browser_pid() {
  pgrep -of -- "--class=centerpiece-$1"
}

# talk ADDRESS SCREEN KEY [COMMAND]: prints what the daemon says. One that is not on loopback is reached as the phone.
talk() {
  local from=()
  [[ $1 == 127.0.0.1 ]] || from=(other)
  # Starting Python only to be refused would take the processor from the daemon that is awaited.
  (: </dev/tcp/127.0.0.1/80) 2>/dev/null || return
  printf '%s\n' "{\"action\":\"hello\",\"screen\":\"$2\",\"key\":\"$3\"}" ${4:+"$(jq -c '.ref = 1' <<<"$4")"} |
    "${from[@]}" wsdump --raw --eof-wait 4 "ws://$1/ws"
}

# dm COMMAND
dm() {
  talk 127.0.0.1 dm "$(cat $DATA/dm.key)" "$1"
}

# panel_view FILTER: like view, for a box that must not have had a DM.
panel_view() {
  talk 127.0.0.1 table "$(cat $DATA/table.key)" | jq -er "select(.type == \"snapshot\").view | $1"
}

# view FILTER: a jq filter on the DM's view.
view() {
  dm '' | jq -er "select(.type == \"snapshot\").view | $1"
}

# api dm|table PATH [CURL-OPTION...]: prints the answer, which may be a refusal.
api() {
  curl --silent --max-time 900 --header @<(echo "Authorization: Bearer $(cat "$DATA/$1.key")") "${@:3}" "http://127.0.0.1$2"
}

import_picture() {
  local scene
  vips gaussnoise /run/map.png 900 600
  scene=$(api dm '/api/scenes?name=Noise' --data-binary @/run/map.png | jq -er .scene) &&
    api dm "/api/tiles/$scene/0/0/0" --fail --output /run/tile && vipsheader /run/tile
}

radio_is() {
  view ".\"box-status\".status.network | .radio == \"$1\" and ${2:-true}" >/dev/null
}

add_touch_panel() {
  modprobe uinput
  evemu-device <(printf '%s\n' '# EVEMU 1.3' 'N: Test panel' 'I: 0003 0001 0001 0001' 'P: 02 00 00 00 00 00 00 00' \
    'B: 00 0b 00 00 00 00 00 00 00' 'B: 01 00 00 00 00 00 00 00 00'{,,,,} 'B: 01 00 04 00 00 00 00 00 00' \
    'B: 03 03 00 00 00 00 80 60 02' 'A: 00 0 1279 0 0 6' 'A: 01 0 799 0 0 6' 'A: 2f 0 9 0 0 0' 'A: 35 0 1279 0 0 6' \
    'A: 36 0 799 0 0 6' 'A: 39 0 65535 0 0 0') >/run/touch &
  sleep 3
  touch_panel=$(grep -o '/dev/input/event[0-9]*' /run/touch)
}

# press X,Y...: puts a finger on each point of the glass at once, and holds them for HOLD seconds.
press() {
  local slot x y
  {
    for ((slot = 0; slot < $#; slot++)); do
      IFS=, read -r x y <<<"${*:slot+1:1}"
      printf 'E: 0.000001 0003 %s\n' "002f $slot" "0039 $RANDOM" "0035 $x" "0036 $y"
      echo 'E: 0.000001 0000 0000 0'
    done
    for ((slot = 0; slot < $#; slot++)); do printf "E: ${HOLD:-0}.200000 0003 %s\n" "002f $slot" '0039 -1'; done
    echo "E: ${HOLD:-0}.200000 0000 0000 0"
  } | evemu-play "$touch_panel"
}

# Two simulated radios: the box's, and one in a namespace of its own that plays the phone or the home router.
add_radios() {
  printf '[keyfile]\nunmanaged-devices=interface-name:wlan1;interface-name:cable1\n' >/etc/NetworkManager/conf.d/test.conf
  nmcli general reload
  modprobe mac80211_hwsim radios=2
  ip netns add other
  iw phy "$(cat /sys/class/net/wlan1/phy80211/name)" set netns name other
  mkdir -p /etc/netns/other
  touch /etc/resolv.conf /etc/netns/other/resolv.conf
}

other() {
  ip netns exec other "$@"
}

# supplicant NAME PASSWORD [SETTINGS]
supplicant() {
  [[ -f /run/other.pid ]] && kill "$(cat /run/other.pid)" && sleep 2
  printf 'network={\nssid=%s\npsk="%s"\nkey_mgmt=WPA-PSK\nproto=RSN\npairwise=CCMP\n%b}\n' \
    "$(printf %s "$1" | od -An -v -tx1 | tr -d ' \n')" "$2" "${3:-}" >/run/other.conf
  other ip address flush wlan1
  other wpa_supplicant -B -i wlan1 -c /run/other.conf -P /run/other.pid
}

lease() {
  other udhcpc -i wlan1 -n -q -t 3 && prints 'inet 10\.42\.0\.' other ip address show wlan1
}
