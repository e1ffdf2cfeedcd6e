# shellcheck shell=bash
# The stages for what an owner meets with no terminal at hand. Each starts from a box that has never run.

start_with_a_seat() {
  spare_the_processor
  PATIENCE=600 check "the daemon starts" curl -fs http://127.0.0.1/healthz
  check "a seat is saved" add_seat Before
}

add_seat() {
  seated "$1" || { dm "{\"action\":\"add-seat\",\"name\":\"$1\"}" && seated "$1"; }
}

update_is() {
  view ".\"box-status\".status.update | $1" >/dev/null
}

# install_release FILE: the DM's upload, then what the panel sends for its touch.
install_release() {
  local offer
  offer=$(api dm /api/dm/update --data-binary "@$1" | jq -er .id) &&
    api table /api/table/update/confirm --data "{\"offer\":\"$offer\"}"
}

daemon_runs() {
  prints "^centerpiece .* -jar $1 serve --box --port 80" ps -ww -o user:20,args -p "$(systemctl show -P MainPID centerpiece)"
}

stage_update() {
  start_with_a_seat
  head -c 9000000 good.jar >/run/short.jar
  once "a file that is cut short is refused" prints 'damaged or cut short' api dm /api/dm/update --data-binary @/run/short.jar
  once "so is the version that it has" prints already api dm /api/dm/update --data-binary @/usr/share/centerpiece/centerpiece.jar

  install_release broken.jar
  PATIENCE=900 check "a release that does not start is rolled back, and the box says so" \
    update_is '.outcome | test("90.0.0 did not start")'
  once "the package's jar runs again" daemon_runs /usr/share/centerpiece/centerpiece.jar
  once "with the data as it was" seated Before
  once "the box backed up first" compgen -G "$DATA/backups/*-update"

  try_failure_after_trial
  systemctl start centerpiece-kiosk
  PATIENCE=600 check "the panel shows the table" shows Virtual-1 panel
  install_release good.jar
  PATIENCE=1200 check "a good release passes its trial on the real panel" update_is '.stage == "IDLE" and .running == "91.0.0"'
  once "it runs as the daemon's user" daemon_runs "$DATA/update/91.0.0.jar"
  once "with the data" seated Before
  PATIENCE=600 check "the panel shows the table after the update" shows Virtual-1 panel
  screenshot Virtual-1 6-after-update
  spare_the_processor
  once "root still runs the package's jar, whatever it is told" \
    not prints 91.0.0 env CENTERPIECE_JAR="$DATA/update/91.0.0.jar" centerpiece --version
  once "and its doctor understands the new daemon" prints 'ok +daemon +Version 91.0.0' centerpiece doctor
  try_support_file

  check "a seat is saved on the new version" add_seat After
  install_release cut.jar
  PATIENCE=900 check "with no panel, a release stays on trial" update_is '.stage == "ON_TRIAL"'
  once "where no phone can reach it" not curl -s http://127.0.0.2/healthz
  finish
  touch pull-the-plug
  sleep 60
}

# The broken release again, as if it had passed its trial.
try_failure_after_trial() {
  install_release broken.jar
  timeout 300 sh -c "until touch $DATA/update/trial/healthy 2>/dev/null; do sleep 0.2; done"
  check "a release that fails only at its first real start" prints 'version 90.0.0: healthy' journalctl --unit centerpiece
  PATIENCE=900 check "is rolled back too" update_is '.outcome | test("90.0.0 did not start")'
  once "with the data from before it" seated Before
}

try_support_file() {
  runuser -u centerpiece -- logger "a careless line: $(cat "$DATA/dm.key") $(cat "$DATA/table.key")"
  sleep 5
  api dm /api/dm/support >support.txt
  once "the support file has the findings" grep -q 'ok  *saving' support.txt
  once "and the log" grep -q 'The trial of version 90.0.0: stopped' support.txt
  once "but no key, even one that was logged" grep -qF 'a careless line: [removed] [removed]' support.txt
}

stage_after_cut_update() {
  spare_the_processor
  PATIENCE=600 check "a power cut in a trial leaves the version before it" \
    update_is '.running == "91.0.0" and (.outcome | test("interrupted"))'
  once "with all of its data" seated After
  once "and nothing of the trial" test "$(ls "$DATA/update")" = 91.0.0.jar
  sed 's/^Version: 0.*/Version: 93.0.0/' <(dpkg-query --status centerpiece) >/run/status
  once "a newer package takes over from an update" prints '^/usr/share' \
    runuser -u centerpiece -- env DPKG_ADMINDIR=/run /usr/lib/centerpiece/which-jar
}

# takes FILE VERSION: through its trial on the real panel.
takes() {
  install_release "$1" && PATIENCE=1200 check "version $2 passes its trial" update_is ".stage == \"IDLE\" and .running == \"$2\""
}

has_what_was_released() {
  view '[.. | .name?] | index("Before") and index("Noise")' && view '.box.country == "GB"' &&
    api table /api/dm/login --fail --data '{"pin":"2468"}' --output /dev/null
}

# From the last release by its own updater, and then by the package, which brings a key.
stage_signed() {
  allow_for_emulation
  touch /run/may-start
  once "the last release installs" install_package released
  systemctl start centerpiece centerpiece-kiosk
  PATIENCE=600 check "a seat is saved on it" add_seat Before
  check "and a picture" import_picture
  dm '{"action":"set-country","country":"GB"}' >/dev/null
  api dm /api/dm/pin --data '{"pin":"2468"}'
  PATIENCE=900 check "its panel shows the table" shows Virtual-1 panel
  once "it takes this build's jar, signed" takes current.signed.jar "$(dpkg-deb --field old.deb Version)"
  once "with its seat, picture, country and PIN" has_what_was_released
  once "and says that it cannot tell who made an update" prints 'cannot tell who made' api dm /api/box/check-up

  once "a package with two keys installs over that" install_package keyed
  systemctl stop centerpiece-cache
  PATIENCE=600 check "the box now takes only signed updates" update_is .signedOnly
  once "an unsigned one is refused" prints 'is not signed' api dm /api/dm/update --data-binary @good.jar
  once "so is one that another key signed" prints 'not signed by this box' api dm /api/dm/update --data-binary @good.forged.jar
  cp good.signed.jar /run/changed.jar
  printf changed | dd of=/run/changed.jar bs=1 seek=5000000 conv=notrunc status=none
  once "and one that was changed after signing" prints 'changed since' api dm /api/dm/update --data-binary @/run/changed.jar
  once "the daemon cannot add a key" not runuser -u centerpiece -- touch /usr/share/centerpiece/keys/mine.pem
  PATIENCE=900 check "the panel shows the table" shows Virtual-1 panel
  once "a signed one is taken" takes good.signed.jar 91.0.0
  once "with the data of the last release" has_what_was_released
}

# plug fat|exfat 1|0: what the kernel does when a stick goes in or out.
plug() {
  echo "$2" >"$(dirname "$(grep -lx "$1" /sys/bus/usb/devices/*/serial)")/authorized"
  sleep 8
  udevadm settle
}

stick_says() {
  view ".health.notice | test(\"$1\")" >/dev/null
}

stage_stick() {
  local stick
  start_with_a_seat
  check "a picture is imported" import_picture
  once "two sticks are one too many" prints 'More than one' api dm /api/box/stick
  plug fat 0
  plug exfat 0
  once "with none, the box says so" prints 'No USB stick' api dm /api/box/stick/backup --data '{}'
  once "root mounts no other disk for the daemon" not /usr/lib/centerpiece/stick ro vda
  for stick in fat exfat; do
    plug "$stick" 1
    dm '{"action":"dismiss-notice"}'
    api dm /api/box/stick/backup --data '{"date":"2027-01-31"}'
    check "$stick: the panel says that the backup is made and the stick may be pulled" \
      stick_says 'Backed up to box-backup-001-2027-01-31.centerpiece. It is safe to pull'
    once "$stick: and it is mounted nowhere by then" not grep -qs centerpiece/stick /proc/[0-9]*/mounts
    plug "$stick" 0
    check "$stick: play goes on" add_seat "After $stick"
    plug "$stick" 1
    once "$stick: plugged in again, it has the backup" prints box-backup-001 api dm /api/box/stick
    api dm /api/box/stick/restore --data '{"name":"box-backup-001-2027-01-31.centerpiece"}'
    check "$stick: it is restored" stick_says Restored
    once "$stick: with what came before it and not what came after" \
      view "[.. | .name?] | index(\"Before\") and index(\"Noise\") and (index(\"After $stick\") | not)"
    plug "$stick" 0
  done
}

# The format's number is the last of four bytes, 60 into the file.
set_format() {
  printf '%b' "\\x$1" | dd of="$DATA/centerpiece.db" bs=1 seek=63 conv=notrunc status=none
}

# The splash has only a small icon in its middle, until it has something to say.
panel_explains() {
  (($(brightness Virtual-1 10 40 30 30) > 2000)) &&
    prints '"name": "loading' as_kiosk swaymsg -t get_tree && ! shows Virtual-1 panel
}

stage_mishaps() {
  local format browser
  start_with_a_seat
  systemctl stop centerpiece
  format=$(od -An -j 63 -N 1 -t x1 "$DATA/centerpiece.db" | tr -d ' ')
  set_format 7f
  systemctl start --no-block centerpiece
  PATIENCE=900 check "data that the daemon cannot open is given as the cause" grep -qs 'newer Centerpiece' /run/centerpiece/trouble.js
  # Its tries would take the one processor from the browser.
  systemctl stop centerpiece
  systemctl start centerpiece-kiosk
  PATIENCE=900 check "the panel says so" panel_explains
  as_kiosk grim -o Virtual-1 - >7-cannot-start.png
  set_format "$format"
  systemctl start centerpiece
  once "once the daemon starts, the words are taken back" not test -e /run/centerpiece/trouble.js
  PATIENCE=900 check "and the panel shows the table" shows Virtual-1 panel
  check "with nothing lost" seated Before
  try_clock_step
  check "the check-up knows what draws the panel" prints 'The processor draws' api dm /api/box/check-up
  try_late_hdmi_sound
  browser=$(browser_pid panel)
  systemctl start centerpiece-failure
  once "one failure of the daemon leaves the table on the panel" kill -0 "$browser"
  systemctl start centerpiece-failure
  PATIENCE=40 check "a second sends the panel back to the page that explains" not kill -0 "$browser"
}

# The virtual box has no HDMI socket, so a folder says that one is connected.
try_late_hdmi_sound() {
  local old
  old=$(pgrep -x wireplumber)
  mkdir -p /run/sys/class/drm/card1-HDMI-A-1
  echo connected >/run/sys/class/drm/card1-HDMI-A-1/status
  echo '{"sound":"HDMI"}' >/run/hdmi.json
  as_kiosk /usr/lib/centerpiece/find-hdmi-sound /run/hdmi.json /run/sys
  check "a projector with no sound makes WirePlumber look again" not kill -0 "$old"
  check "and the USB speaker is found again" prints usb as_kiosk pactl get-default-sink
  once "the kiosk listens for projectors" pgrep -u centerpiece-kiosk -x udevadm
}

try_clock_step() {
  local panel wall
  panel=$(browser_pid panel)
  wall=$(browser_pid wall)
  date --set '+3 days'
  sleep 20
  date --set '-1 hour'
  sleep 20
  once "the browsers outlive a step of the clock, either way" kill -0 "$panel" "$wall"
}
