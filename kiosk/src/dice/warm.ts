const QUIET_MS = 3000;

let supported: boolean | undefined;
let loaded: typeof import('./tumble') | undefined;

/** At once if they are loaded: even a finished import answers only after the page's next frame. */
export async function withSolidDice(use: (dice: typeof import('./tumble')) => void): Promise<void> {
  use((loaded ??= await import('./tumble')));
}

export function hasWebGl(): boolean {
  return (supported ??= !!document.createElement('canvas').getContext('webgl2'));
}

/** Once a screen has settled, loads the solid dice so that the first roll is as quick as the rest. Returns the way to stop. */
export function warmDiceSoon(): () => void {
  const timer = setTimeout(() => {
    // A load that fails is tried again, and reported, by the first roll.
    if (hasWebGl()) withSolidDice(({ warmUp }) => warmUp()).catch(() => {});
  }, QUIET_MS);
  return () => clearTimeout(timer);
}
