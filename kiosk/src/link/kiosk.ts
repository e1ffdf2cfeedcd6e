/** Whether this is one of the box's own two browsers, which are always full screen. */
export const inKiosk: boolean = new URLSearchParams(location.search).has('box');

/** The box's own projector has no pointer, and shares its loudspeaker with the panel. */
export const onBox: boolean = location.pathname === '/projector' && inKiosk;

/** The box restarts a browser whose title stops changing. */
export function showSignsOfLife(): void {
  let beats = 0;
  setInterval(() => (document.title = `alive ${++beats}`), 1000);
}
