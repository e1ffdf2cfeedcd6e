#!/bin/bash
# Runs inside the virtual box at each boot: one stage, whose checks go to the shared results file.
cd /mnt || exit
stage=$(cat stage)
exec &>"$stage.log"
journalctl --boot --follow --no-tail >"$stage.journal" &
# shellcheck source=tools/box/probes.sh
source ./probes.sh
# shellcheck source=tools/box/stages.sh
source ./stages.sh
# shellcheck source=tools/box/upkeep-stages.sh
source ./upkeep-stages.sh
# shellcheck source=tools/box/fallback-stages.sh
source ./fallback-stages.sh
# shellcheck source=tools/box/image-stage.sh
source ./image-stage.sh

[[ $stage == @(install|television|dark*|image-boot) ]] || add_touch_panel
"stage_${stage//-/_}"
finish
systemctl poweroff
