name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: write

env:
  BASE: https://downloads.raspberrypi.com/raspios_lite_arm64/images/raspios_lite_arm64-2026-10-06/2026-10-06-raspios-trixie-arm64-lite.img.xz
  BASE_SHA256: 483db18a48da399b5b7022ffae9a07bc6d99daab30e593aedac09b69ff422843

jobs:
  release:
    # The image's own processor, so nothing is emulated.
    runs-on: ubuntu-24.04-arm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Check that the tag is the version
        run: |
          version=$(sed -n 's|^  <version>\(.*\)</version>|\1|p' pom.xml)
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "The tag is $GITHUB_REF_NAME, but pom.xml has version $version."
            exit 1
          fi
      - name: Fetch Raspberry Pi OS Lite
        run: |
          curl --fail --location --retry 3 --output "$RUNNER_TEMP/base.img.xz" "$BASE"
          echo "$BASE_SHA256  $RUNNER_TEMP/base.img.xz" | sha256sum --check
      - name: Build the jar, the package and the image
        run: ./centerpiece image "$RUNNER_TEMP/base.img.xz"
      # A draft, so that someone can boot the image before owners see it.
      - name: Draft the release
        working-directory: appliance/target
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          jar=centerpiece-${GITHUB_REF_NAME#v}.jar
          cp centerpiece.jar "$jar"
          sha256sum "$jar" centerpiece_*.deb >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file ../../CHANGELOG.md \
            "$jar" centerpiece_*.deb centerpiece-*.img.xz centerpiece-*.img.xz.sha256 SHA256SUMS
