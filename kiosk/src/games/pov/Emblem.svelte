<script lang="ts">
  import { arc, sector } from './dial/geometry';

  const WEDGES = ['#b4dbc6', '#4db8a4', '#f7b928', '#4db8a4', '#b4dbc6'];
</script>

<svg viewBox="-62 -60 124 96" role="img" aria-label="POV">
  <path d={sector(-90, 90, 57)} fill="#175646" stroke="#d9ae54" stroke-width="1.5" />
  <path d={sector(-90, 90, 44)} fill="#f8f0dc" />
  {#each WEDGES as fill, index (index)}<path d={sector(index * 12, index * 12 + 12, 44)} {fill} />{/each}
  <path d={arc(-90, 90, 47.5)} fill="none" stroke="#d9ae54" stroke-width="4" stroke-dasharray="2.2 2" />
  <path d="M-2.500 0 0-48 2.500 0Z" transform="rotate(28)" fill="#e0301e" />
  <circle r="6.500" fill="#e0301e" stroke="#d9ae54" stroke-width="1.5" />
  <text x="2" y="33">POV</text>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: 100%;
  }

  text {
    fill: var(--brass-light);
    font: 30px var(--font-display);
    letter-spacing: 5px;
    text-anchor: middle;
  }
</style>
