# shellcheck shell=bash
# Finds or installs what the launcher needs.

say() {
  echo "centerpiece: $*" >&2
}

fail() {
  say "$*"
  exit 1
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

apt_update() {
  [[ -n ${apt_updated:-} ]] || as_root apt-get update -qq >&2
  apt_updated=yes
}

apt_install() {
  if ! command -v apt-get >/dev/null; then
    fail "Install these, then run this again: $* (Debian's names; Homebrew calls libvips-tools vips, and nodejs node)."
  fi
  say "Installing with apt: $*"
  apt_update
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2
}

# Each argument is PROGRAM:PACKAGE, where PROGRAM may list alternatives with |.
need() {
  local wanted programs missing=()
  for wanted in "$@"; do
    IFS='|' read -ra programs <<<"${wanted%:*}"
    [[ -n $(command -v "${programs[@]}") ]] || missing+=("${wanted##*:}")
  done
  ((${#missing[@]} == 0)) || apt_install "${missing[@]}"
}

find_jdk() {
  local home version on_path
  on_path=$(readlink -f "$(command -v javac || true)" 2>/dev/null || true)
  for home in "${JAVA_HOME:-}" "${on_path%/bin/javac}" /usr/lib/jvm/* /opt/java/* "$HOME"/.sdkman/candidates/java/* \
    "$HOME"/.jdks/* {,"$HOME"}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home; do
    [[ -x $home/bin/javac && -f $home/release ]] || continue
    version=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$home/release")
    if ((${version:-0} >= 21)); then
      export JAVA_HOME=$home
      return
    fi
  done
  return 1
}

need_jdk() {
  local package
  find_jdk && return
  if command -v apt-get >/dev/null; then
    say "No JDK 21 or newer was found. Looking for one with apt."
    apt_update
    for package in openjdk-{25,21}-jdk-headless; do
      if apt-cache show "$package" &>/dev/null; then
        apt_install "$package"
        find_jdk && return
      fi
    done
  fi
  fail "Install a JDK 21 or newer (openjdk-21-jdk-headless, Temurin, or Homebrew's openjdk), or set JAVA_HOME to one."
}

need_build_tools() {
  local kiosk=${root:?}/kiosk
  need mvn:maven node:nodejs npm:npm
  node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 20 || (major === 20 && minor >= 19) ? 0 : 1)' ||
    fail "Building needs Node.js 20.19 or newer, and this is $(node --version)."
  if ! cmp -s "$kiosk/package-lock.json" "$kiosk/node_modules/.installed"; then
    say "Installing the screens' Node packages."
    npm --prefix "$kiosk" ci --include=dev --no-audit --no-fund --loglevel=error >&2
    cp "$kiosk/package-lock.json" "$kiosk/node_modules/.installed"
  fi
}
