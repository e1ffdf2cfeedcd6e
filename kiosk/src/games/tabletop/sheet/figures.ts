import type { SheetView } from '../../../protocol/tabletop';

export function figure(view: SheetView, key: string): number {
  return view.figures.find((one) => one.key === key)?.value ?? 0;
}
