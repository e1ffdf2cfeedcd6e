import type { Doorway, Layout, Plan, Point, Region, Theme } from '../../../../protocol/tabletop';
import { drawGround } from './grounds';
import { hash } from './noise';
import { rectangle } from './pen';
import { PROPS, span, Sprites } from './props';
import { pathOf, Sheet } from './sheet';
import { blank, Textures, type Material } from './textures';
import {
  drawBoulders,
  drawBuiltWalls,
  drawDoorway,
  drawPartitions,
  drawRockFace,
  edgesOf,
  pointOn,
  type Edge,
} from './walls';

const THEMES: Record<Theme, { outside: Material; floor: Material }> = {
  DUNGEON: { outside: 'bedrock', floor: 'flagstones' },
  CAVE: { outside: 'bedrock', floor: 'earth' },
  TIMBER: { outside: 'grass', floor: 'planks' },
  OUTDOORS: { outside: 'grass', floor: 'flagstones' },
};

/** Less than a secret door is thick, so that no shadow comes through one. */
const SHADOW_REACH = 0.48;

/** Whole squares, with a margin so that leaving out the rest changes no pixel among the points. */
function squaresAround(points: Point[]): Path2D {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.floor(Math.min(...xs)) - 2, Math.floor(Math.min(...ys)) - 2];
  const path = new Path2D();
  path.rect(left, top, Math.ceil(Math.max(...xs)) + 2 - left, Math.ceil(Math.max(...ys)) + 2 - top);
  return path;
}

/** Draws plans at one size of square. It paints no darkness and no firelight, which the screens add. */
export class Renderer {
  private readonly textures: Textures;
  private readonly sprites: Sprites;

  constructor(readonly cell: number) {
    this.textures = new Textures(cell);
    this.sprites = new Sprites(cell);
  }

  draw(plan: Plan, layout: Layout, onProgress: (fraction: number) => void = () => {}): OffscreenCanvas {
    const newSheet = (): Sheet =>
      new Sheet(blank(plan.cols * this.cell, plan.rows * this.cell), this.textures, this.sprites);
    const sheet = newSheet();
    const share = layout.regions.length ? 0.6 : 1;
    this.paint(sheet, plan, layout, (fraction) => onProgress(fraction * share));
    let scratch: Sheet | undefined;
    layout.regions.forEach((region, i) => {
      this.paintAlone(sheet, (scratch ??= newSheet()), plan, layout, region);
      onProgress(share + ((1 - share) * (i + 1)) / layout.regions.length);
    });
    return sheet.canvas.canvas;
  }

  /** Paints over a region with what it would look like if there were no other floor. */
  private paintAlone(sheet: Sheet, scratch: Sheet, plan: Plan, layout: Layout, { floor, seen }: Region): void {
    const [all, own, shown] = [pathOf(layout.floor), pathOf(floor), pathOf(seen)];
    const isHere = ({ x, y }: Point): boolean => sheet.holds(own, x, y) || !sheet.holds(all, x, y);
    const middle = ({ from, to }: Doorway): Point => ({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
    scratch.inside(squaresAround(seen.flat()), () =>
      this.paint(
        scratch,
        { ...plan, props: plan.props.filter(({ at }) => isHere(at)) },
        { ...layout, floor, doorways: layout.doorways.filter((door) => isHere(middle(door))) },
      ),
    );
    sheet.inside(shown, () => {
      sheet.canvas.resetTransform();
      sheet.canvas.drawImage(scratch.canvas.canvas, 0, 0);
    });
  }

  private paint(sheet: Sheet, plan: Plan, layout: Layout, onProgress: (fraction: number) => void = () => {}): void {
    const theme = THEMES[plan.theme];
    const underground = theme.outside === 'bedrock';
    const whole = rectangle(plan.cols / 2, plan.rows / 2, plan.cols, plan.rows);
    const floor = pathOf(layout.floor);
    const rough = pathOf(layout.rough);
    const partitions = pathOf(layout.partitions, false);
    const edges = edgesOf(layout.floor);
    const rocky = new Set(
      edges.filter((edge) => plan.theme === 'CAVE' || sheet.holds(rough, ...pointOn(edge, edge.length / 2, -0.05))),
    );
    const backsOnRoom = (edge: Edge): boolean => {
      const behind = pointOn(edge, edge.length / 2, 0.8);
      return plan.theme !== 'CAVE' && sheet.holds(floor, ...behind) && !sheet.holds(rough, ...behind);
    };
    const props = (height: number): void =>
      plan.props
        .filter(({ kind }) => (PROPS[kind].height ?? 1) === height)
        .sort((a, b) => (height === 2 ? span(a.kind) - span(b.kind) : span(b.kind) - span(a.kind)))
        .forEach((prop) => this.sprites.prop(sheet.canvas, prop));
    const grounds = (): void => layout.grounds.forEach((ground) => drawGround(sheet, ground));

    const steps = [
      () => {
        sheet.fill(whole, sheet.material(theme.outside));
        if (!underground) this.meadow(sheet, plan, whole);
      },
      () => {
        sheet.haze(floor, '#000', underground ? 1.2 : 0.9, underground ? 0.85 : 0.6, 8, 0.4);
        drawBoulders(sheet, [...rocky], 0.62, 0.55, 23);
      },
      () =>
        sheet.inside(floor, () => {
          sheet.fill(floor, sheet.material(theme.floor));
          if (layout.rough.length && theme.floor !== 'earth') sheet.fill(rough, sheet.material('earth'));
          if (plan.theme !== 'TIMBER') sheet.fill(floor, sheet.material('moss'), plan.theme === 'OUTDOORS' ? 1 : 0.7);
          sheet.fill(floor, sheet.material('grime'), plan.theme === 'TIMBER' ? 0.5 : 1);
        }),
      () => (underground ? sheet.inside(floor, grounds) : grounds()),
      () => {
        props(0);
        sheet.inside(floor, () => sheet.haze(floor, '#0c0804', SHADOW_REACH, 0.6, 9));
        sheet.haze(partitions, '#0c0804', SHADOW_REACH, 0.7, 8);
      },
      () => props(1),
      () => {
        drawPartitions(sheet, edgesOf(layout.partitions), plan.theme);
        drawRockFace(sheet, [...rocky], backsOnRoom);
        drawBuiltWalls(
          sheet,
          edges.filter((edge) => !rocky.has(edge)),
          plan.theme,
        );
        layout.doorways.forEach((doorway) => drawDoorway(sheet, doorway, plan.theme));
      },
      () => props(2),
    ];
    steps.forEach((step, i) => {
      step();
      onProgress((i + 1) / steps.length);
    });
  }

  /** Flowers and stones here and there, so that bare grass looks like a place. */
  private meadow(sheet: Sheet, plan: Plan, whole: Path2D): void {
    sheet.fill(whole, sheet.material('grime'), 0.7);
    for (let square = 0; square < plan.cols * plan.rows; square++) {
      const [col, row] = [square % plan.cols, Math.floor(square / plan.cols)];
      const at = { x: col + hash(col, row, 8), y: row + hash(col, row, 9) };
      const chance = hash(col, row, 7);
      if (chance < 0.018) this.sprites.prop(sheet.canvas, { kind: 'FLOWERS', at, turn: 0 });
      else if (chance < 0.07) this.sprites.boulder(sheet.canvas, at.x, at.y, 0.04 + chance * 1.3, 56);
    }
  }
}
