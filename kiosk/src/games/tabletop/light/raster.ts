import type { Raster } from '../../../protocol/tabletop';

/** A raster's samples, row by row. */
export async function samplesOf({ cols, rows, data }: Raster): Promise<Uint8Array> {
  if (!data) return new Uint8Array();
  const packed = new Blob([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))]);
  const samples = new Uint8Array(
    await new Response(packed.stream().pipeThrough(new DecompressionStream('deflate'))).arrayBuffer(),
  );
  for (let row = 0, i = 0; row < rows; row++) {
    for (let col = 0, rise = 0; col < cols; col++, i++) {
      rise += samples[i] ?? 0;
      samples[i] = rise + (row ? (samples[i - cols] ?? 0) : 0);
    }
  }
  return samples;
}
