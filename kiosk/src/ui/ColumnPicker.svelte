<!-- The top of a spreadsheet as the daemon splits it, where the DM can say which column is which. -->
<script lang="ts">
  import type { Columns, Sample } from './sheetPreview.svelte';

  interface Props {
    sample: Sample;
    /** What a column can be, by the daemon's name for it. */
    fields: Record<string, string>;
    onchange: (columns: Columns) => void;
  }

  const SEPARATORS = {
    COMMA: 'Comma',
    SEMICOLON: 'Semicolon',
    TAB: 'Tab',
    BAR: 'Bar |',
    DASH: 'Dash between spaces',
    HYPHEN: 'Any dash',
    COLON: 'Colon',
    SLASH: 'Slash',
    ARROW: 'Arrow',
    VERSUS: '“vs”',
  };
  let { sample, fields, onchange }: Props = $props();
  const columns = $derived(sample.columns);
  const width = $derived(Math.max(...sample.rows.map(({ cells }) => cells.length)));
  const shown = $derived(sample.rows.filter(({ line }) => line >= columns.header).slice(0, 4));
  const fieldOf = (column: number): string =>
    Object.keys(fields).find((field) => columns.fields[field] === column) ?? '';

  /** A field that another column had swaps places with this column's. */
  function assign(column: number, field: string): void {
    const [old, from] = [fieldOf(column), columns.fields[field]];
    const kept = Object.entries(columns.fields).filter(([name]) => name !== old && name !== field);
    if (field) kept.push([field, column]);
    if (old && from !== undefined) kept.push([old, from]);
    onchange({ ...columns, fields: Object.fromEntries(kept) });
  }
</script>

{#if sample.rows.length}
  <div class="choices">
    <label>
      Split at
      <select
        class="field"
        value={columns.separator}
        onchange={(event) => onchange({ separator: event.currentTarget.value })}
      >
        {#each Object.entries(SEPARATORS) as [value, name] (value)}<option {value}>{name}</option>{/each}
      </select>
    </label>
    <label>
      Headings
      <select
        class="field"
        value={columns.header}
        onchange={(event) => onchange({ separator: columns.separator, header: Number(event.currentTarget.value) })}
      >
        <option value={0}>None</option>
        {#each sample.rows as { line } (line)}<option value={line}>Line {line}</option>{/each}
      </select>
    </label>
  </div>
  <div class="sheet">
    <table aria-label="Columns">
      <thead>
        <tr>
          {#each { length: width }, column (column)}
            <td>
              <select
                class="field"
                aria-label="Column {column + 1}"
                value={fieldOf(column)}
                onchange={(event) => assign(column, event.currentTarget.value)}
              >
                <option value="">Not used</option>
                {#each Object.entries(fields) as [value, name] (value)}<option {value}>{name}</option>{/each}
              </select>
            </td>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each shown as { line, cells } (line)}
          <tr class={{ headings: line === columns.header }}>
            {#each { length: width }, column (column)}
              <td class={['clip', { muted: line === columns.header || !fieldOf(column) }]}>{cells[column]}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}

<style>
  .choices,
  label {
    display: flex;
    gap: 8px 16px;
    align-items: center;
    white-space: nowrap;
  }

  label {
    flex: 1;
    gap: 8px;
  }

  .sheet {
    flex: none;
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-spacing: 4px 0;
    font-size: 14px;
  }

  td {
    max-width: 12em;
    padding: 0;
  }

  td.clip {
    padding: 2px 10px;
  }

  td select {
    min-width: 7.5em;
    padding-inline: 6px 0;
  }

  .headings {
    font-style: italic;
  }
</style>
