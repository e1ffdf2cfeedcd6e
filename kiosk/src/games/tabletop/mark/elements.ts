import type { Element, Point } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import { distance } from '../board/camera';
import { outline, squaresWide, paintEdge, type Area } from '../common/shapes';

/** Draws one mark about the origin, a square in size, pointing along x and away from the area's source. */
type Motif = (canvas: CanvasRenderingContext2D) => void;

/** However large the area, it costs no more marks than this. */
const MAX_MARKS = 90;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

const filled =
  (shape: string, colour: string): Motif =>
  (canvas) => {
    canvas.fillStyle = colour;
    canvas.fill(new Path2D(shape));
  };

const stroked =
  (shape: string, colour: string, width = 0.04): Motif =>
  (canvas) => {
    Object.assign(canvas, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
    canvas.stroke(new Path2D(shape));
  };

const puff =
  (rgb: string): Motif =>
  (canvas) => {
    const cloud = canvas.createRadialGradient(0, 0, 0, 0, 0, 1);
    cloud.addColorStop(0, `${rgb}99`);
    cloud.addColorStop(1, `${rgb}00`);
    canvas.fillStyle = cloud;
    canvas.fillRect(-1, -1, 2, 2);
  };

const both =
  (...motifs: Motif[]): Motif =>
  (canvas) =>
    motifs.forEach((motif) => motif(canvas));

const BOLT = 'M-.7 0l.35-.16l.1.26l.4-.22l.08.22l.5-.14M.15-.12l.2-.25l.2.02';

/** The wash at the source and at the far end, the edge, and the marks. */
const LOOKS: Record<Element, [string, string, string, Motif]> = {
  FIRE: [
    '#ffe27acc',
    '#e0340c80',
    '#ff8a2a',
    both(
      filled('M-.3-.17C-.1-.3.15 0 .6-.12C.4 0 .3.04.2.07L.38.16C.1.14-.1.3-.3.17A.2.2 0 0 1-.3-.17', '#ff7a1ab8'),
      filled('M-.25-.08C-.1-.12 0 0 .22-.02C0 .06-.1.13-.25.08A.1.1 0 0 1-.25-.08', '#fff0a0d9'),
    ),
  ],
  FROST: [
    '#f2fcffb3',
    '#5fb4ec73',
    '#cdefff',
    stroked(
      'M-.26 0H.26M-.13-.22L.13.22M-.13.22L.13-.22M.24-.08L.16 0L.24.08M-.24-.08L-.16 0L-.24.08',
      '#ffffffe0',
      0.035,
    ),
  ],
  LIGHTNING: ['#cfe0ff99', '#3446d880', '#a9c4ff', both(stroked(BOLT, '#7fa4ff80', 0.14), stroked(BOLT, '#fff'))],
  POISON: [
    '#c3e84a8c',
    '#3f7d1c80',
    '#a6dc3c',
    both(puff('#7fb52a'), stroked('M.12 0a.12.12 0 1 0 0 .001M.34.2a.05.05 0 1 0 0 .001', '#e6ff9ecc', 0.03)),
  ],
  RADIANCE: [
    '#fffbe0cc',
    '#f5c54259',
    '#ffe9a0',
    filled('M-.7 0L0-.04L.7 0L0 .04ZM0-.2L.04 0L0 .2L-.04 0Z', '#fffdf0d9'),
  ],
  SHADOW: [
    '#05020ae6',
    '#22103ab8',
    '#8a63c9',
    both(puff('#05020a'), stroked('M-.4.1C-.2-.3.1.3.4-.15', '#8a63c966', 0.05)),
  ],
  THUNDER: ['#e9ecff80', '#6f78a866', '#d4d9f5', stroked('M0-.4Q.16 0 0 .4M-.18-.28Q-.06 0-.18.28', '#ffffffb3')],
  MIST: ['#dfe5e8a6', '#b4bec480', '#dfe5e8', puff('#f4f7f8')],
  WEB: [
    '#e8e6df4d',
    '#b9b6ab40',
    '#f0eee6',
    stroked('M-.8 0H.8M-.7-.3L.8.35M-.7.3L.8-.35M.2-.5Q.05 0 .2.5M-.2-.5Q-.35 0-.2.5', '#ffffffa6', 0.02),
  ],
  ARCANE: ['#f1c9ff99', '#7a35d673', '#d29bff', filled('M-.24 0Q0 0 0-.24Q0 0 .24 0Q0 0 0 .24Q0 0-.24 0', '#fbeaffe0')],
};

/** Evenly but without rows, and the same on every screen. Those outside the shape are clipped away. */
function places({ shape, from, to }: Area, source: Point, reach: number, cell: number): Point[] {
  const squares = reach / cell;
  const wide = squaresWide(shape);
  const count = Math.min(
    MAX_MARKS,
    Math.ceil(wide ? squares * 1.5 * wide : squares ** 2 * (shape === 'CONE' ? 1.6 : 3.4)),
  );
  return Array.from({ length: count }, (_, i) => {
    const share = (i + 0.5) / count;
    const turn = i * GOLDEN_ANGLE;
    const out = wide ? share : Math.sqrt(share);
    if (shape === 'SPHERE' || shape === 'CUBE')
      return { x: source.x + reach * out * Math.cos(turn), y: source.y + reach * out * Math.sin(turn) };
    const aside = (((turn / Math.PI) % 2) - 1) * (shape === 'CONE' ? out * 0.45 : (wide / 2 - 0.25) / squares);
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    return { x: from.x + dx * out - dy * aside, y: from.y + dy * out + dx * aside };
  });
}

/** An area as fire, frost and so on. It is still, so it costs nothing until the map is drawn again. */
export function paintElement(canvas: CanvasRenderingContext2D, board: Board, area: Area, element: Element): void {
  const [inner, outer, edge, motif] = LOOKS[element];
  const { from, to, shape } = area;
  const source = shape === 'CUBE' ? { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 } : from;
  const reach = distance(source, to);
  const path = outline(area, board.cell);
  const wash = canvas.createRadialGradient(source.x, source.y, 0, source.x, source.y, reach);
  wash.addColorStop(0, inner);
  wash.addColorStop(1, outer);
  canvas.save();
  canvas.fillStyle = wash;
  canvas.fill(path);
  canvas.clip(path);
  places(area, source, reach, board.cell).forEach(({ x, y }, i) => {
    const luck = (i * 0.37) % 1;
    const size = Math.max(board.cell, squaresWide(shape) ? 0 : reach / 5) * (0.75 + luck / 2);
    canvas.save();
    canvas.translate(x, y);
    canvas.rotate(Math.atan2(y - source.y, x - source.x));
    canvas.scale(size, i % 2 ? size : -size);
    motif(canvas);
    canvas.restore();
  });
  canvas.restore();
  paintEdge(canvas, board, path, edge);
}
