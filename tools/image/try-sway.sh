#!/bin/bash
# Starts sway with no display, as the kiosk's user, and fails unless it answers. Raspberry Pi builds a wlroots of its own,
# which need not fit the sway that the archives have on the day.
set -euo pipefail

if ((EUID == 0)) && [[ ${1:-} != as-kiosk ]]; then exec runuser -u centerpiece-kiosk -- bash "$0" as-kiosk; fi

XDG_RUNTIME_DIR=$(mktemp -d)
export XDG_RUNTIME_DIR SWAYSOCK=$XDG_RUNTIME_DIR/sway.sock
# The kiosk's own settings, without the browsers.
grep -v '^exec ' "${CENTERPIECE_SHARE:-/usr/share/centerpiece}/sway.conf" >"$XDG_RUNTIME_DIR/config"
WLR_BACKENDS=headless WLR_RENDERER=pixman WLR_LIBINPUT_NO_DEVICES=1 sway --config "$XDG_RUNTIME_DIR/config" &
sway=$!
trap 'kill "$sway" 2>/dev/null || true; wait; rm -rf "$XDG_RUNTIME_DIR"' EXIT

for ((tries = 0; tries < 120; tries++)); do
  if swaymsg -r -t get_outputs 2>/dev/null | grep -q HEADLESS; then exit 0; fi
  kill -0 "$sway" 2>/dev/null || break
  sleep 1
done
echo "sway does not start in this image, so its panel would stay dark." >&2
exit 1
