import type { Table } from '../../../link/table.svelte';

/** The open campaign's id, on a DM's screen. */
export function openCampaign(table: Table): string {
  return table.view.all('campaign/').find((campaign) => campaign.open)?.id ?? '';
}
