# From sway's list of outputs to the commands that arrange them. The last says what has the focus. Takes $panel and $settings.

# Landscape unless turned, and scaled so that the shorter side is about 800 CSS pixels.
def as_panel:
  .current_mode as { $width, $height }
  | "output \(.name) position 0 0"
    + " transform \((if $height > $width then 1 else 0 end + ($settings.quarterTurns // 0)) % 4 * 90)"
    + " scale \([1, ([$width, $height] | min / 200 | floor) / 4] | max)",
    "input type:touch map_to_output \(.name)",
    "workspace panel", "move workspace to output \(.name)";

# At most 1080p and about 60 Hz, which is what the Pi draws smoothly: given no rate, sway takes the highest. It stands
# far from the panel, so that no pointer strays there.
def as_wall:
  .current_mode as $current
  | ([.modes[] | select(.width <= ([$current.width, 1920] | min) and .height <= $current.height and .refresh < 61000)
      | select(.height <= 1080 or $current.width <= 1920)]
    | max_by([.width * .height, .refresh])) as $capped
  | "output \(.name) position 4000 0 scale 1"
    + if $capped and ($current.width > 1920 or $current.refresh >= 61000)
      then " mode \($capped.width)x\($capped.height)@\($capped.refresh / 1000)Hz" else "" end,
    "workspace wall", "move workspace to output \(.name)";

map(select(.active))
# A television alone, with nothing to touch, is of more use as the projector.
| if $settings.untouchable and length == 1 and (.[0].name | test("^D[SP]I") | not)
  then [(.[0] | as_wall), "workspace wall"]
  else [(map(select(.name != $panel))[:1][] | as_wall), (.[] | select(.name == $panel) | as_panel), "workspace panel"] end
| join("; ")
