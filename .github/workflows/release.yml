name: Release

on:
  push:
    tags: ['v*']
  # By hand, to try an image before tagging it. That drafts no release.
  workflow_dispatch:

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
      - name: Read the version
        run: sed -n 's|^  <version>\(.*\)</version>|VERSION=\1|p' pom.xml >>"$GITHUB_ENV"
      - name: Check that the tag is the version, and that the changelog has it as released
        if: github.event_name == 'push'
        run: |
          if [[ $GITHUB_REF_NAME != "v$VERSION" ]]; then
            echo "The tag is $GITHUB_REF_NAME, but pom.xml has version $VERSION."
            exit 1
          fi
          awk -v heading="## $VERSION" '/^## / { ours = $0 == heading; next } ours' CHANGELOG.md >"$RUNNER_TEMP/notes.md"
          if ! grep -q '^It stores data in format' "$RUNNER_TEMP/notes.md"; then
            echo "CHANGELOG.md needs the heading \"## $VERSION\", with the stored format under it."
            exit 1
          fi
      - name: Fetch Raspberry Pi OS Lite
        run: |
          curl --fail --location --retry 3 --output "$RUNNER_TEMP/base.img.xz" "$BASE"
          echo "$BASE_SHA256  $RUNNER_TEMP/base.img.xz" | sha256sum --check
      - name: Build the jar, the package and the image
        run: ./centerpiece image "$RUNNER_TEMP/base.img.xz"
      # A step of its own, so that the build's tools and their downloads never see the key. A trial's jar is not signed.
      - name: Sign the jar
        env:
          SIGNING_KEY: ${{ github.event_name == 'push' && secrets.SIGNING_KEY || '' }}
        run: |
          mkdir release
          if [[ -n $SIGNING_KEY ]]; then
            java -jar appliance/target/centerpiece.jar sign --key <(echo "$SIGNING_KEY") --public-keys systemd/keys \
              appliance/target/centerpiece.jar "release/centerpiece-$VERSION.jar"
          elif [[ $GITHUB_EVENT_NAME == push ]] && compgen -G 'systemd/keys/*.pem'; then
            echo "Boxes with these keys would refuse this jar. Set the secret SIGNING_KEY, or put a key of your own there."
            exit 1
          else
            cp appliance/target/centerpiece.jar "release/centerpiece-$VERSION.jar"
          fi
      - name: Gather the files
        working-directory: release
        run: |
          mv ../appliance/target/centerpiece{_*.deb,-*.img.xz*} .
          sha256sum centerpiece-*.jar centerpiece_*.deb >SHA256SUMS
      - name: Keep them with this run
        if: github.event_name == 'workflow_dispatch'
        uses: actions/upload-artifact@v4
        with:
          name: centerpiece-${{ github.sha }}
          path: release
          compression-level: 0
          retention-days: 14
      # A draft, so that someone can boot the image before owners see it.
      - name: Draft the release
        if: github.event_name == 'push'
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file "$RUNNER_TEMP/notes.md" release/*
