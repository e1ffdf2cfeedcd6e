import { clouds, hash, mix, noise, PERIOD, ramp, seeded, stones } from './noise';

export type Canvas = OffscreenCanvasRenderingContext2D;

/** Red, green and blue; a height in squares, from which the light is worked out; and opacity. */
type Shade = [number, number, number, number, number?];
type Rgb = [number, number, number];

function shade(dark: Rgb, light: Rgb, part: number, brightness: number, height: number): Shade {
  return [
    mix(dark[0], light[0], part) * brightness,
    mix(dark[1], light[1], part) * brightness,
    mix(dark[2], light[2], part) * brightness,
    height,
  ];
}

function flagstones(x: number, y: number): Shade {
  const [col, row] = [x | 0, y | 0];
  const cut = hash(col, row, 1);
  const [u, v] = hash(col, row, 2) < 0.5 ? [x - col, y - row] : [y - row, x - col];
  // A square is one slab, two, or one and two small ones.
  const high = cut < 0.5 ? 1 : 0.5;
  const wide = cut > 0.78 && v > 0.5 ? 0.5 : 1;
  const tone = hash(col * 2 + ((u / wide) | 0), row * 2 + ((v / high) | 0), 3);
  const across = Math.max(0, 0.07 - Math.min(u % wide, wide - (u % wide)));
  const down = Math.max(0, 0.07 - Math.min(v % high, high - (v % high)));
  const wear = clouds(x, y, 22);
  const edge = 0.07 - Math.sqrt(across * across + down * down) - 0.035 * ramp(0.5, 0.85, wear);
  const crack = tone > 0.72 ? ramp(0, 0.035, stones(x + wear * 0.16, y - wear * 0.12, 9).edge) : 1;
  const face = ramp(0, 0.024, edge) * mix(0.55, 1, crack);
  const grit = noise(x, y, 260);
  return shade(
    [138, 134, 128],
    [168, 154, 130],
    (tone * 7) % 1,
    mix(0.3, 0.78 + tone * 0.2 + wear * 0.14 + grit * 0.05, face),
    0.016 * ramp(0, 0.06, edge) + 0.006 * crack + 0.014 * wear + 0.0012 * grit,
  );
}

function planks(x: number, y: number): Shade {
  const row = (y * 3) | 0;
  const along = (x + ((row * 5) % 8) / 3) % PERIOD;
  const board = (along * 3) / PERIOD;
  const tone = hash(board | 0, row, 4);
  const fromEnd = (Math.min(board % 1, 1 - (board % 1)) * PERIOD) / 3;
  const fromSide = Math.min((y * 3) % 1, 1 - ((y * 3) % 1)) / 3;
  const edge = Math.min(fromEnd, fromSide);
  const grain = noise(x + tone * 5, y + 0.06 * noise(x + tone * 3, y, 11, 30), 7, 300);
  const nail = ramp(0.012, 0.024, Math.hypot(fromEnd - 0.08, fromSide - 0.085));
  return shade(
    [152, 114, 76],
    [198, 162, 116],
    tone * 0.7 + grain * 0.3,
    mix(0.3, 0.84 + grain * 0.16 + clouds(x, y, 6) * 0.12, ramp(0.002, 0.018, edge) * nail),
    0.007 * ramp(0, 0.03, edge) + 0.001 * grain,
  );
}

function earth(x: number, y: number): Shade {
  const lie = clouds(x, y, 5);
  const rough = clouds(x, y, 34);
  const slab = stones(x + rough * 0.14, y + lie * 0.3, 9);
  const bare = ramp(0.48, 0.64, lie);
  const crack = mix(1, ramp(0, 0.06, slab.edge), bare);
  const gravel = stones(x, y, 52);
  const pebble = gravel.tone > 1.12 - 0.42 * noise(x, y, 7) ? ramp(0.12, 0.5, gravel.edge) : 0;
  return shade(
    [142, 116, 86],
    [140, 134, 124],
    Math.max(bare * (0.6 + slab.tone * 0.4), pebble),
    (0.8 + rough * 0.24 + pebble * 0.14 + noise(x, y, 250) * 0.07) * mix(0.6, 1, crack),
    0.1 * lie + 0.014 * rough + 0.012 * crack + 0.022 * pebble,
  );
}

function bedrock(x: number, y: number): Shade {
  const rough = clouds(x, y, 16);
  const { edge, tone } = stones(x + rough * 0.25, y - rough * 0.2, 8);
  return shade(
    [42, 40, 42],
    [58, 52, 46],
    tone,
    mix(0.35, 0.8 + rough * 0.4, ramp(0, 0.09, edge)),
    0.13 * Math.min(edge, 0.2 + tone * 0.25) + 0.05 * rough,
  );
}

function dressedStone(x: number, y: number): Shade {
  const rough = clouds(x, y, 30);
  return shade(
    [128, 124, 120],
    [150, 142, 128],
    noise(x, y, 9),
    0.82 + rough * 0.3,
    0.02 * rough + 0.0015 * noise(x, y, 250),
  );
}

function grass(x: number, y: number): Shade {
  const tufts = clouds(x, y, 44);
  return shade([80, 118, 54], [128, 152, 70], ramp(0.2, 0.8, clouds(x, y, 4)), 0.86 + tufts * 0.26, 0.012 * tufts);
}

function cobbles(x: number, y: number): Shade {
  const { edge, tone } = stones(x, y, 26);
  const sunk = ramp(0.55, 0.75, clouds(x, y, 7));
  const face = ramp(0.05 + sunk * 0.4, 0.16 + sunk * 0.45, edge);
  const rough = noise(x, y, 130);
  return shade(
    [128, 102, 72],
    [mix(140, 170, tone), mix(136, 154, tone), 132],
    face,
    mix(0.62 + sunk * 0.35, 0.84 + ((tone * 9) % 1) * 0.22, face) + rough * 0.06,
    0.028 * ramp(0.05 + sunk * 0.4, 0.55 + sunk * 0.4, edge) + 0.002 * rough,
  );
}

function water(x: number, y: number): Shade {
  const swell = clouds(x, y, 7);
  const glint = 1 - ramp(0, 0.16, stones(x + swell * 0.7, y + noise(x, y, 15) * 0.4, 13).edge);
  return shade(
    [24, 92, 116],
    [130, 208, 208],
    swell * 0.2 + glint * glint * 0.42 * ramp(0.3, 0.7, noise(x, y, 6)),
    1,
    0.03 * swell,
  );
}

function lava(x: number, y: number): Shade {
  const flow = clouds(x, y, 9);
  const rough = clouds(x, y, 40);
  const { edge } = stones(x + flow * 0.4, y - rough * 0.12, 13);
  const heat = 1 - ramp(0, 0.1 + 0.75 * ramp(0.3, 0.75, flow), edge);
  const [r, g, b] =
    heat < 0.5
      ? shade([50, 26, 24], [222, 62, 16], heat * 2, 1, 0)
      : shade([222, 62, 16], [255, 208, 84], (heat * 2 - 1) ** 2, 1, 0);
  return [r, g, b, 0.025 * rough * (1 - heat)];
}

/** These two are stretched over many squares, which hides that the others repeat. */
function grime(x: number, y: number): Shade {
  return [26, 18, 10, 0, 0.34 * ramp(0.35, 0.85, clouds(x, y, 9) * 0.8 + noise(x, y, 120) * 0.2)];
}

function moss(x: number, y: number): Shade {
  const fine = noise(x, y, 210);
  return [64 + fine * 30, 92 + fine * 30, 40, 0, 0.6 * ramp(0.6, 0.76, clouds(x, y, 9) * 0.86 + fine * 0.14)];
}

const SHADERS = { flagstones, planks, earth, bedrock, dressedStone, grass, cobbles, water, lava, grime, moss };
export type Material = keyof typeof SHADERS;
const STRETCH: Partial<Record<Material, number>> = { grime: 19 / PERIOD, moss: 23 / PERIOD };

export function blank(width: number, height = width): Canvas {
  // In memory and not on the graphics card, where a large picture may not fit, and may come out differently.
  return new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true }) as Canvas;
}

/** Lit from the top left. */
function tile(material: Material, cell: number): OffscreenCanvas {
  const side = PERIOD * cell;
  const image = new ImageData(side, side);
  const colours = new Float32Array(side * side * 3);
  const heights = new Float32Array(side * side);
  const shader = SHADERS[material];
  for (let i = 0; i < side * side; i++) {
    const pixel = shader(((i % side) + 0.5) / cell, (((i / side) | 0) + 0.5) / cell);
    colours[i * 3] = pixel[0];
    colours[i * 3 + 1] = pixel[1];
    colours[i * 3 + 2] = pixel[2];
    heights[i] = pixel[3];
    image.data[i * 4 + 3] = (pixel[4] ?? 1) * 255;
  }
  for (let i = 0; i < side * side; i++) {
    const ahead = ((((i / side) | 0) + 1) % side) * side + ((i + 1) % side);
    const light =
      1 + Math.max(-0.4, Math.min(0.35, ((heights[ahead] as number) - (heights[i] as number)) * cell * 0.6));
    for (let channel = 0; channel < 3; channel++)
      image.data[i * 4 + channel] = (colours[i * 3 + channel] as number) * light;
  }
  const canvas = blank(side);
  canvas.putImageData(image, 0, 0);
  if (material === 'grass') addBlades(canvas, cell);
  return canvas.canvas;
}

function addBlades(canvas: Canvas, cell: number): void {
  const random = seeded(5);
  canvas.scale(cell, cell);
  canvas.lineCap = 'round';
  canvas.lineWidth = 0.02;
  for (let tuft = 0; tuft < 1100; tuft++) {
    const [x, y, tall] = [random(0, PERIOD), random(0, PERIOD), random(0.07, 0.16)];
    canvas.strokeStyle = tuft % 2 ? `hsl(${random(70, 90)} 48% 58% / .5)` : `hsl(${random(95, 125)} 42% 22% / .45)`;
    canvas.beginPath();
    // Again on the far side of each edge that it crosses, so that the tile has no seam.
    for (const left of [x, x + (x < 1 ? PERIOD : -PERIOD)]) {
      for (const top of [y, y + PERIOD]) {
        for (const lean of [-0.55, 0.05, 0.6]) {
          canvas.moveTo(left + lean * 0.04, top);
          canvas.quadraticCurveTo(
            left + lean * 0.05,
            top - tall * 0.6,
            left + lean * tall * 1.2,
            top - tall * (1 - (lean * lean) / 2),
          );
        }
      }
    }
    canvas.stroke();
  }
}

/** Pixels a square of the tiles as they are worked out. That is slow, so smaller ones are shrunk from them. */
const FINEST = 96;
const originals = new Map<Material, OffscreenCanvas>();

function original(material: Material): OffscreenCanvas {
  const made = originals.get(material) ?? tile(material, STRETCH[material] ? FINEST / 2 : FINEST);
  originals.set(material, made);
  return made;
}

/** The materials at one size of square, each made when it is first needed. */
export class Textures {
  private readonly tiles = new Map<Material, OffscreenCanvas>();

  constructor(readonly cell: number) {}

  /** For a canvas whose unit is one square. Its pixels match the canvas's, which is the quick way to fill. */
  pattern(canvas: Canvas, material: Material): CanvasPattern {
    let made = this.tiles.get(material);
    if (!made) {
      const side = PERIOD * (STRETCH[material] ?? 1) * this.cell;
      const sized = blank(side);
      sized.imageSmoothingQuality = STRETCH[material] ? 'low' : 'high';
      sized.drawImage(original(material), 0, 0, side, side);
      this.tiles.set(material, (made = sized.canvas));
    }
    const pattern = canvas.createPattern(made, 'repeat') as CanvasPattern;
    pattern.setTransform(new DOMMatrix().scale(1 / this.cell));
    return pattern;
  }
}
