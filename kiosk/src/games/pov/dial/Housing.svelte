<!-- All of the dial that never moves: enamel, the handle's slot, the toothed rim, the marks and the face. -->
<script lang="ts" module>
  import { arc, degreesOf, FACE_RADIUS, LAST_NOTCH, point, sector } from './geometry';

  const NOTCHES = Array.from({ length: LAST_NOTCH + 1 }, (_, notch) => notch);
  // The needle's tip rests in the gap between two teeth.
  const TEETH = NOTCHES.map((notch) =>
    (
      [
        [-0.5, 468],
        [-0.36, 468],
        [-0.08, 488],
        [0.08, 488],
        [0.36, 468],
        [0.5, 468],
      ] as const
    )
      .map(([offset, radius]) => point(degreesOf(notch + offset), radius))
      .join('L'),
  ).join('L');
  const RIM = `M${TEETH}L502 0A502 502 0 0 0-502 0Z`;

  function marks(major: boolean): string {
    return NOTCHES.filter((notch) => (notch % 5 === 1) === major)
      .map((notch) => `M${point(degreesOf(notch), major ? 430 : 445)}L${point(degreesOf(notch), 460)}`)
      .join('');
  }
</script>

<svg viewBox="-600 -600 1200 600" aria-hidden="true">
  <defs>
    <radialGradient id="pov-enamel" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="570">
      <stop offset="0.86" stop-color="#0c332b" /><stop offset="0.95" stop-color="#1f6e5a" /><stop
        offset="1"
        stop-color="#0f3d33"
      />
    </radialGradient>
    <linearGradient id="pov-brass" x2="1" y2="0.6">
      <stop stop-color="#a87a2c" /><stop offset="0.3" stop-color="#f8e0a0" /><stop
        offset="0.6"
        stop-color="#c79a44"
      /><stop offset="0.8" stop-color="#efd083" /><stop offset="1" stop-color="#966a22" />
    </linearGradient>
    <linearGradient id="pov-ends">
      <stop offset="0.25" stop-color="var(--left)" /><stop offset="0.75" stop-color="var(--right)" />
    </linearGradient>
    <radialGradient id="pov-face" gradientUnits="userSpaceOnUse" cx="0" cy="0" r={FACE_RADIUS}>
      <stop offset="0.9" stop-color="#f8f0dc" /><stop offset="1" stop-color="#d5c7a5" />
    </radialGradient>
  </defs>
  <path d={sector(-90, 90, 570)} fill="url(#pov-enamel)" />
  <g fill="none">
    <path d={arc(-90, 90, 568)} stroke="url(#pov-brass)" stroke-width="5" />
    <path d={arc(-62, -14, 555)} stroke="#fff" stroke-opacity="0.22" stroke-width="6" stroke-linecap="round" />
    <path d={arc(-85, 85, 533)} stroke="#051613" stroke-width="13" stroke-linecap="round" />
  </g>
  <path d={sector(-90, 90, 500)} fill="#0b1614" />
  <path d={RIM} fill="url(#pov-brass)" stroke="#4a3410" stroke-width="1.5" />
  <g fill="none" stroke="#f4ebd9">
    <path d={marks(false)} stroke-width="3" stroke-opacity="0.6" />
    <path d={marks(true)} stroke-width="6" />
    <path d={arc(-90, 90, 414)} stroke="url(#pov-ends)" stroke-width="18" />
  </g>
  <path d={sector(-90, 90, FACE_RADIUS)} fill="url(#pov-face)" />
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
  }
</style>
