import type { Table } from '../../../link/table.svelte';

/** As translations of the rules have it, so that a square of 5 feet is 1.5 metres. */
const METRES_A_FOOT = 0.3;

const inMetres = (table: Table): boolean => !!table.view.get('house-rules')?.rules.metres;

export const unitName = (table: Table): string => (inMetres(table) ? 'metres' : 'feet');

/** The daemon's feet, in the campaign's unit. */
export const fromFeet = (table: Table, feet: number): number =>
  inMetres(table) ? Number((feet * METRES_A_FOOT).toFixed(1)) : feet;

export const toFeet = (table: Table, length: number): number =>
  Math.round(inMetres(table) ? length / METRES_A_FOOT : length);

export const lengthText = (table: Table, feet: number): string =>
  `${fromFeet(table, feet)} ${inMetres(table) ? 'm' : 'ft'}`;
