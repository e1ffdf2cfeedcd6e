const SMALLEST = 0.4;

/** Lowers `--shrink`, which the element's font size is multiplied by, until none of its children's text is cut off. */
export function shrinkToFit(element: HTMLElement): () => void {
  const overflows = (box: Element): boolean => box.scrollHeight > box.clientHeight + 1;
  function fit(): void {
    for (let shrink = 1; shrink >= SMALLEST; shrink -= 0.05) {
      element.style.setProperty('--shrink', String(shrink));
      if (![element, ...element.children].some(overflows)) return;
    }
  }
  const watcher = new ResizeObserver(() => requestAnimationFrame(fit));
  watcher.observe(element);
  fit();
  return () => watcher.disconnect();
}
