#!/bin/bash
# list-packages.sh ROOT: prints what the system under that folder is made of, and where its sources are.
set -euo pipefail

cat <<'TEXT'
The packages of this Centerpiece image

The image is Raspberry Pi OS Lite with Centerpiece installed. Each package has a licence of its own, which is in the image as
/usr/share/doc/PACKAGE/copyright. Their sources are found by the source name and version below:

  Debian's         https://snapshot.debian.org/package/SOURCE/VERSION/
  Raspberry Pi's   https://archive.raspberrypi.com/debian/pool/ and https://github.com/RPi-Distro
  centerpiece      the release that this file came with

TEXT
{
  echo PACKAGE VERSION SOURCE VERSION
  dpkg-query --admindir="$1/var/lib/dpkg" --show \
    --showformat '${db:Status-Status} ${Package} ${Version} ${source:Package} ${source:Version}\n' | sed -n 's/^installed //p'
} | awk '{ printf "%-40s %-36s %-30s %s\n", $1, $2, $3, $4 }'
