let known: string | undefined;

/** What draws this page, by WebGL's name for it, or nothing if the browser has no WebGL. */
export function rendererName(): string {
  if (known === undefined) {
    const gl = document.createElement('canvas').getContext('webgl');
    const names = gl?.getExtension('WEBGL_debug_renderer_info');
    known = gl && names ? String(gl.getParameter(names.UNMASKED_RENDERER_WEBGL)) : '';
    gl?.getExtension('WEBGL_lose_context')?.loseContext();
  }
  return known;
}
