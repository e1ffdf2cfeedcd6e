#!/usr/bin/env bash
# Checks the built .deb without installing it: its contents, its units, and what it does to config.txt.
set -euo pipefail

root=$(readlink -f "$(dirname "$0")/..")
# shellcheck source=tools/setup.sh
source "$root/tools/setup.sh"
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
deb=("$root"/appliance/target/centerpiece_*.deb)
dpkg-deb --raw-extract "${deb[0]}" "$tree"

cmp "$root/appliance/target/centerpiece.jar" "$tree/usr/share/centerpiece/centerpiece.jar"
for script in "$tree"/usr/{bin,lib/centerpiece}/* "$tree"/DEBIAN/{postinst,prerm}; do
  [[ -x $script ]] || fail "$script is not executable."
done
for file in lib/{sysusers.d,modules-load.d,tmpfiles.d}/centerpiece.conf lib/udev/rules.d/90-centerpiece.rules \
  lib/systemd/journald.conf.d/90-centerpiece.conf lib/modprobe.d/zz-centerpiece.conf share/polkit-1/rules.d/50-centerpiece.rules; do
  [[ -s $tree/usr/$file ]] || fail "The package lacks /usr/$file."
done
unzip -p "$tree/usr/share/centerpiece/centerpiece.jar" pages/app/notices.txt | cmp - "$tree/usr/share/doc/centerpiece/copyright"
diff -rN --exclude README.md "$root/systemd/keys" "$tree/usr/share/centerpiece/keys"
if grep -rlIE --exclude-dir={node_modules,target,.git} -- '^-----BEGIN [A-Z ]*PRIVATE KEY' "$root"; then
  fail "A private key must be kept outside the project."
fi
while read -r named; do
  [[ -e $tree$named ]] || fail "The package names $named and does not hold it."
done < <(grep -rhoIE '/usr/(lib|share)/centerpiece/[a-z][a-z.-]*' "$tree" | sort -u)
for package in openjdk-25-jre-headless sway chromium libvips-tools network-manager pipewire; do
  grep -qE "^Depends:.* $package(,|$)" "$tree/DEBIAN/control" || fail "The package does not pull in $package."
done
if dpkg-deb --contents "${deb[0]}" | grep -vE '^[d-]rw[x-]r-[x-]r-[x-] root/root'; then
  fail "Those files have the wrong owner or mode."
fi

# The units are checked against the unpacked tree, in which the dependencies' programs only have to exist.
install -D /dev/null "$tree/bin/sh"
for unit in "$tree"/usr/lib/systemd/system/*; do
  systemd-analyze verify --recursive-errors=no --man=no --root="$tree" "${unit##*/}"
done

config=$tree/config.txt
printf 'dtparam=audio=on\r\n[cm5]\r\n' | tee "$config" >"$config.before"
"$tree/usr/lib/centerpiece/boot-config" add "$config"
"$tree/usr/lib/centerpiece/boot-config" add "$config"
cat "$config.before" "$root/systemd/share/config.txt" | cmp - "$config"
"$tree/usr/lib/centerpiece/boot-config" remove "$config"
cmp "$config.before" "$config"
say "The package is in order."
