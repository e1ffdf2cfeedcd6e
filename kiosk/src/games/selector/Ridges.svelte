<!-- A fingerprint in the current colour: a whorl of ridges, each broken in a few places. -->
<script lang="ts" module>
  const RIDGES = Array.from({ length: 10 }, (_, ring) => {
    const points = Array.from({ length: 41 }, (_, step) => {
      const angle = (step / 40) * 2 * Math.PI + ring * 2.4;
      const radius = 3 + ring * 4.9 + Math.sin(angle * 3 + ring * 0.5) * ring * 0.09;
      // The core sits low and leans, and the tip is narrower than the pad.
      const x = Math.cos(angle) * radius * (0.76 + Math.sin(angle) * 0.05) + (9 - ring) * (0.3 - Math.sin(angle) * 0.2);
      return `${x.toFixed(1)} ${(Math.sin(angle) * radius + (9 - ring) * 0.7).toFixed(1)}`;
    });
    return {
      path: `M${points.join('L')}`,
      dashes: `${26 + ((ring * 37) % 41)} 5 ${9 + ((ring * 23) % 30)} 5.5 ${40 + ring * 3} 5`,
    };
  });
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true">
  {#each RIDGES as ridge (ridge)}<path d={ridge.path} stroke-dasharray={ridge.dashes} />{/each}
</svg>

<style>
  svg {
    position: absolute;
    top: calc(var(--print-size) / -2);
    left: calc(var(--print-size) / -2);
    width: var(--print-size);
    height: var(--print-size);
    fill: none;
    stroke: currentColor;
    stroke-width: 2.1;
    stroke-linecap: round;
  }
</style>
