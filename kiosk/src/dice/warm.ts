const QUIET_MS = 3000;

let supported: boolean | undefined;

export function hasWebGl(): boolean {
  return (supported ??= !!document.createElement('canvas').getContext('webgl2'));
}

/** Once a screen has settled, loads the solid dice so that the first roll is as quick as the rest. Returns the way to stop. */
export function warmDiceSoon(): () => void {
  const timer = setTimeout(() => {
    // A load that fails is tried again, and reported, by the first roll.
    if (hasWebGl()) import('./tumble').then(({ warmUp }) => warmUp()).catch(() => {});
  }, QUIET_MS);
  return () => clearTimeout(timer);
}
