import type { Board } from '../board/board';
import { distance, overlaps, type Rect } from '../board/camera';
import type { Layer } from '../board/parts';

const TILE = 256;
/** 180 decoded tiles are 45 MB. */
const MAX_KEPT = 180;
const MAX_ON_SCREEN = 140;
const MAX_FETCHES = 4;
const RETRY_MS = 1000;
const FADE_MS = 350;
const UNLOADED = '#0d0b09';
const PARCHMENT = '#d9c9a3';

interface Tile {
  path: string;
  level: number;
  area: Rect;
  bitmap?: ImageBitmap;
  /** False until it is asked for, and again when the fog over it changes. */
  fresh: boolean;
  fetching?: boolean;
  /** What it showed until `bitmap` came with more ground, which fades in over it. */
  before?: { bitmap?: ImageBitmap; since: number };
}

/** The scene's picture, from the tiles that are on screen at about the size that they are shown. */
export function picture(board: Board): Layer {
  const { scene, width, height, pictured } = board.scene;
  const topLevel = Math.max(0, Math.ceil(Math.log2(Math.max(width, height) / TILE)));
  const masked = board.source.side === 'live';
  /** Least recently shown first. */
  const kept = new Map<string, Tile>();
  let wanted: Tile[] = [];
  let fetches = 0;
  let destroyed = false;
  /** From the start or a change of the fog, until every tile on screen has come or one has failed. */
  let revealing = (board.awaitsGround = pictured);
  /** At the start, tokens wait only for the overview, since a large screen's sharp tiles take far longer. */
  let starting = pictured;
  const fades = !matchMedia('(prefers-reduced-motion: reduce)').matches;

  function levelToShow(): number {
    // A phone's first view is a light one. It sharpens as soon as the map is panned or zoomed.
    const density =
      board.steered || board.source.table.screen !== 'player' ? board.density : Math.min(board.density, 1.2);
    const { scale } = board.camera.shot;
    let level = Math.max(0, Math.floor(Math.log2(1 / (scale * density)) + 0.25));
    const across = (pixels: number): number => Math.ceil(pixels / scale / (TILE << level)) + 1;
    while (across(board.camera.width) * across(board.camera.height) > MAX_ON_SCREEN) level++;
    return Math.min(level, topLevel);
  }

  function covering(view: Rect, level: number): Tile[] {
    const side = TILE << level;
    const tiles: Tile[] = [];
    for (let top = Math.max(0, Math.floor(view.top / side)) * side; top < Math.min(height, view.bottom); top += side) {
      for (
        let left = Math.max(0, Math.floor(view.left / side)) * side;
        left < Math.min(width, view.right);
        left += side
      ) {
        const path = `/api/tiles/${scene}/${level}/${left / side}/${top / side}`;
        const area = { left, top, right: Math.min(width, left + side), bottom: Math.min(height, top + side) };
        const tile = kept.get(path) ?? { path, level, area, fresh: false };
        if (masked && !tile.fresh && !board.fog.revealedIn(area)) continue;
        kept.delete(path);
        kept.set(path, tile);
        tiles.push(tile);
      }
    }
    return tiles;
  }

  function forget(tile: Tile): void {
    tile.bitmap?.close();
    tile.before?.bitmap?.close();
    kept.delete(tile.path);
  }

  async function load(tile: Tile): Promise<void> {
    tile.fresh = tile.fetching = true;
    fetches++;
    try {
      const bitmap = await createImageBitmap(await (await board.source.table.http.fetch(tile.path)).blob());
      tile.before?.bitmap?.close();
      tile.before = revealing && fades ? { bitmap: tile.bitmap, since: performance.now() } : undefined;
      if (!tile.before) tile.bitmap?.close();
      tile.bitmap = bitmap;
      if (kept.get(tile.path) !== tile) bitmap.close();
    } catch {
      revealing = board.awaitsGround = false;
      board.wake();
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
      tile.fresh = false;
    }
    tile.fetching = false;
    fetches--;
    if (destroyed) return;
    fetchMore();
    board.repaint();
  }

  function fetchMore(): void {
    for (const tile of wanted) if (!tile.fresh && !tile.fetching && fetches < MAX_FETCHES) void load(tile);
  }

  /** On whole canvas pixels, or hairlines show between tiles. */
  function draw(canvas: CanvasRenderingContext2D, tile: Tile): void {
    const { bitmap, area, before } = tile;
    const corner = (x: number, y: number): [number, number] => {
      const screen = board.camera.toScreen({ x, y });
      return [Math.round(screen.x * board.density), Math.round(screen.y * board.density)];
    };
    const [left, top] = corner(area.left, area.top);
    const [right, bottom] = corner(area.right, area.bottom);
    const faded = before ? (performance.now() - before.since) / FADE_MS : 1;
    if (faded < 1) {
      if (before?.bitmap) canvas.drawImage(before.bitmap, left, top, right - left, bottom - top);
      board.repaint();
    } else {
      before?.bitmap?.close();
      tile.before = undefined;
    }
    canvas.globalAlpha = Math.min(1, faded);
    if (bitmap) canvas.drawImage(bitmap, left, top, right - left, bottom - top);
    canvas.globalAlpha = 1;
  }

  return {
    changed(keys) {
      // The builder has saved a new picture. The old tiles stay until the new ones are here.
      if (!keys.includes(`edition/${board.source.side}`)) return;
      for (const tile of kept.values()) tile.fresh = false;
      board.repaint();
    },

    fogChanged(area) {
      if (!masked || !pictured) return;
      starting = false;
      revealing = board.awaitsGround = true;
      for (const tile of kept.values()) if (overlaps(tile.area, area)) tile.fresh = false;
    },
    paint(canvas) {
      canvas.fillStyle = pictured ? UNLOADED : PARCHMENT;
      canvas.fillRect(0, 0, width, height);
      if (!pictured) return;
      const view = board.camera.window;
      const away = ({ area }: Tile): number => distance({ x: area.left, y: area.top }, board.camera.shot);
      const shown = covering(view, levelToShow()).sort((a, b) => away(a) - away(b));
      const overview = covering(view, topLevel);
      wanted = [...overview, ...shown];
      for (const tile of kept.values()) if (kept.size > MAX_KEPT) forget(tile);
      fetchMore();
      if (starting && overview.every((tile) => tile.bitmap)) {
        starting = board.awaitsGround = false;
        board.wake();
      }
      if (revealing && wanted.every((tile) => tile.fresh && !tile.fetching)) {
        revealing = board.awaitsGround = false;
        board.wake();
      }
      canvas.resetTransform();
      // Other levels stand in while tiles are on their way.
      const standIns = shown.every((tile) => tile.bitmap && (!tile.before || tile.before.bitmap))
        ? []
        : [...kept.values()].filter((tile) => overlaps(tile.area, view) && !shown.includes(tile));
      for (const tile of [...standIns.sort((a, b) => b.level - a.level), ...shown]) draw(canvas, tile);
    },
    destroy() {
      destroyed = true;
      kept.forEach(forget);
    },
  };
}
