# shellcheck shell=bash
# Makes the jars and packages that the stages update to, and from.

# The commit of the last release, which is built unless RELEASED_DEB names its package.
RELEASED=d1695b5

# repack NAME COMMAND...: the package, after that command has run in its unpacked tree.
repack() {
  local unpacked=${cache:?}/unpacked
  rm -rf "$unpacked"
  dpkg-deb --raw-extract "${share:?}/old.deb" "$unpacked"
  (cd "$unpacked" && "${@:2}")
  dpkg-deb -Znone --build "$unpacked" "$share/$1.deb" >/dev/null
  rm -rf "$unpacked"
}

# release NAME VERSION [CLASS]: the jar under another version, and broken by the lack of a class if one is named.
release() {
  local jar=$share/$1.jar
  cp "${target:?}/centerpiece.jar" "$jar"
  mkdir -p "$cache/META-INF"
  unzip -p "$jar" META-INF/MANIFEST.MF | sed "s/^\(Implementation-Version: \)[0-9.]*/\1$2/" >"$cache/META-INF/MANIFEST.MF"
  (cd "$cache" && zip -q "$jar" META-INF/MANIFEST.MF && rm -r META-INF)
  (($# < 3)) || zip -q --delete "$jar" "$3"
}

build_last_release() {
  local tree=$cache/released
  if [[ -z ${RELEASED_DEB:-} && ! -f $cache/$RELEASED.deb ]]; then
    say "Building the last release, once."
    rm -rf "$tree"
    mkdir "$tree"
    git -c safe.directory="${root:?}" -C "$root" archive "$RELEASED" | tar -x -C "$tree"
    "$tree/centerpiece" package >&2
    mv "$tree"/appliance/target/centerpiece_*.deb "$cache/$RELEASED.deb"
    rm -rf "$tree"
  fi
  cp "${RELEASED_DEB:-$cache/$RELEASED.deb}" "$share/released.deb"
}

# The keys are made for this run, and thrown away.
sign_releases() {
  local name keys=$cache/keys jar
  need_jdk
  jar=("$JAVA_HOME/bin/java" -jar "$target/centerpiece.jar")
  rm -rf "$keys"
  mkdir "$keys"
  for name in retired ours forger; do "${jar[@]}" make-key "$keys/$name.key" "$keys/$name.pem"; done
  release good 91.0.0
  "${jar[@]}" sign --key "$keys/ours.key" "$target/centerpiece.jar" "$share/current.signed.jar"
  "${jar[@]}" sign --key "$keys/ours.key" "$share/good.jar" "$share/good.signed.jar"
  "${jar[@]}" sign --key "$keys/forger.key" "$share/good.jar" "$share/good.forged.jar"
  repack keyed install -D -m 644 -t usr/share/centerpiece/keys "$keys"/{retired,ours}.pem
  rm -r "$keys"
}
