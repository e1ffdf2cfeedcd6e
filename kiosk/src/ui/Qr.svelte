<script lang="ts">
  import type { HttpError } from '../link/http';
  import { useTable } from '../link/table.svelte';

  let { text, label }: { text: string; label: string } = $props();
  const table = useTable();
  let rows = $state.raw<string[]>([]);
  const wanted = $derived(text);
  const size = $derived(rows.length + 6);
  const path = $derived(
    rows
      .flatMap((row, y) =>
        [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`),
      )
      .join(''),
  );

  $effect(() => {
    const asked = wanted;
    if (!table.up) return;
    let current = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const ask = (): void =>
      void table.http.post<{ rows: string[] }>('/api/qr', { text: asked }).then(
        (code) => current && (rows = code.rows),
        (failure: HttpError) => {
          if (!current) return;
          rows = [];
          // A request can be lost while the link holds, and nobody can reload a television.
          if (!failure.reason) timer = setTimeout(ask, 2000);
        },
      );
    ask();
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });
</script>

<svg viewBox="-3 -3 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges"><path d={path} /></svg>

<style>
  svg {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border-radius: 4%;
    background: #fffaf0;
    fill: var(--ink);
  }
</style>
