import type { Ground, Point } from '../../../../protocol/tabletop';
import { INK, rectangle } from './pen';
import { pathOf, type Sheet } from './sheet';

const STEPS_A_SQUARE = 4;

/** Nothing here reaches more than a quarter of a square past its outline, so no ground shows through a wall. */
export function drawGround(sheet: Sheet, { paint, rings, down }: Ground): void {
  const path = pathOf(rings);
  switch (paint) {
    case 'GRASS':
      sheet.haze(path, sheet.material('grass'), 0.25, 0.9);
      return sheet.fill(path, sheet.material('grass'));
    case 'ROAD':
      sheet.haze(path, sheet.material('earth'), 0.25, 0.95);
      sheet.fill(path, sheet.material('cobbles'));
      return sheet.inside(path, () => sheet.haze(path, sheet.material('earth'), 0.3, 0.97));
    case 'WATER':
      sheet.haze(path, '#4a3a24', 0.25, 0.8);
      sheet.fill(path, sheet.material('water'), 0.93);
      sheet.inside(path, () => {
        sheet.haze(path, '#74c2b0', 0.7, 0.62, 10);
        sheet.stroke(path, '#e8fff8', 0.36, 0.1);
        sheet.stroke(path, '#e8fff8', 0.11, 0.55);
      });
      return sheet.stroke(path, '#20302c', 0.025);
    case 'LAVA':
      sheet.haze(path, '#ff6a1c', 0.25, 0.55);
      sheet.fill(path, sheet.material('lava'));
      sheet.inside(path, () => sheet.haze(path, '#ff9a2c', 0.3, 0.8));
      return sheet.stroke(path, '#2a1410', 0.09);
    case 'PIT':
      sheet.stroke(path, '#fff4dc', 0.12, 0.25);
      sheet.fill(path, '#040305');
      sheet.inside(path, () => {
        sheet.haze(path, sheet.material('bedrock'), 0.6, 0.96, 8);
        sheet.haze(path, sheet.material('cobbles'), 0.26, 0.45);
      });
      return sheet.stroke(path, INK, 0.04);
    case 'STAIRS':
      if (down) sheet.inside(path, () => drawSteps(sheet, rings.flat(), down));
      return sheet.stroke(path, INK, 0.03);
  }
}

function drawSteps(sheet: Sheet, corners: Point[], down: Point): void {
  const depths = corners.map(({ x, y }) => x * down.x + y * down.y);
  const sides = corners.map(({ x, y }) => (down.x ? y : x));
  const [top, bottom, left, right] = [Math.min(...depths), Math.max(...depths), Math.min(...sides), Math.max(...sides)];
  const strip = (depth: number, thickness: number): Path2D => {
    const middle = (depth + thickness / 2) * (down.x || down.y);
    return down.x
      ? rectangle(middle, (left + right) / 2, thickness, right - left)
      : rectangle((left + right) / 2, middle, right - left, thickness);
  };
  const tread = 1 / STEPS_A_SQUARE;
  sheet.fill(strip(top, bottom - top), sheet.material('dressedStone'));
  sheet.fill(strip(top, bottom - top), '#fff4dc', 0.2);
  for (let depth = top; depth < bottom; depth += tread) {
    sheet.fill(strip(depth, tread), '#08060a', (0.62 * (depth - top)) / (bottom - top));
    for (const shadow of [0.025, 0.06, 0.11]) sheet.fill(strip(depth, shadow), '#000', 0.28);
    sheet.fill(strip(depth + tread - 0.03, 0.03), '#fff4dc', 0.22);
  }
}
