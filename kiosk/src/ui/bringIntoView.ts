/** An attachment for something that may appear beyond the edge of what scrolls. */
export function bringIntoView(element: Element): void {
  element.scrollIntoView({ block: 'nearest' });
}
