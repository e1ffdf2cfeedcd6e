import type { Shape } from '../../../protocol/tabletop';

export const INKS: [name: string, colour: string][] = [
  ['Black', '#1c140c'],
  ['Red', '#d32f2f'],
  ['Blue', '#1f6fd6'],
  ['Green', '#2e9b45'],
  ['White', '#fdf8ec'],
];

export type Measuring = 'ruler' | Shape;
export type Pen = 'freehand' | 'straight' | 'eraser';

/** What this page has chosen in its toolbox. */
class Kit {
  measuring = $state<Measuring>('ruler');
  pen = $state<Pen>('freehand');
  /** Which of those two a phone or the panel has in hand. */
  drawing = $state(false);
  colour = $state('#1c140c');
  broad = $state(false);
}

export const kit = new Kit();
