#!/usr/bin/env bash
# with-arm64.sh COMMAND...: runs it where arm64 programs work, and where no mount or process outlives it.
set -euo pipefail

contained=(unshare --mount --pid --fork --kill-child --mount-proc)
[[ $(uname -m) != aarch64 ]] || exec "${contained[@]}" "$@"

# Since Linux 6.7 a user namespace can have emulators of its own, which leaves the computer's alone. Every user keeps
# its number there, and only a process that stays outside may say so.
(
  while [[ $(readlink "/proc/$$/ns/user") == "$(readlink /proc/self/ns/user)" ]]; do sleep 0.1; done
  echo '0 0 65536' | tee "/proc/$$/uid_map" "/proc/$$/gid_map" >/dev/null
) &
# shellcheck disable=SC2016 # For the inner shells.
exec unshare --user bash -c 'until [[ -n $(</proc/self/gid_map) ]]; do sleep 0.1; done; exec "$@"' - "${contained[@]}" bash -ec '
  if ! mount -t binfmt_misc none /proc/sys/fs/binfmt_misc; then
    echo "centerpiece: Running arm64 programs needs Linux 6.7 or newer, or an arm64 computer." >&2
    exit 1
  fi
  cat /usr/lib/binfmt.d/qemu-aarch64.conf >/proc/sys/fs/binfmt_misc/register
  "$@"' - "$@"
