import type { BoardView, Point } from '../../../protocol/tabletop';
import { Camera, clamp, distance, holds, type Rect, type Shot } from './camera';
import { FogMap } from './fog-map';
import type { Framing } from './framing';
import { Pointers } from './pointers';
import type { Layer, Marks, Tool } from './parts';
import type { Source } from './source';

/** Elements on the map are laid out with squares of this many CSS pixels, and scaled as one. */
export const UNIT = 100;
const MAX_CELL_PX = 400;
const FINGER_PX = 22;

/** One scene on one screen: a canvas, the elements over it, a camera and one frame loop, outside Svelte's reactivity. */
export class Board {
  readonly camera = new Camera();
  readonly world = document.createElement('div');
  /** Tokens in this screen's own hands, which are drawn there without waiting for the daemon. */
  readonly held = new Map<string, Point>();
  fog: FogMap;
  marks: Marks = {};
  tools: Tool[] = [];
  /** Whether someone has panned or zoomed, after which the camera stays where they left it. */
  steered = false;
  /** Whether the picture is on its way for ground that has just come into view. New tokens wait for it. */
  awaitsGround = false;

  private readonly canvas = document.createElement('canvas');
  private readonly sketches = document.createElement('canvas');
  private readonly layers: Layer[];
  private readonly pointers: Pointers;
  private readonly resizes = new ResizeObserver(() => this.resize());
  private readonly unsubscribe: () => void;
  private request = 0;
  /** How many `lifted/` entries the fog has taken. */
  private lifts = 0;
  private stale = true;
  private sketchDue = false;
  private drawn: Shot | undefined;
  private reframeDue = false;

  constructor(
    readonly host: HTMLElement,
    readonly source: Source,
    public scene: BoardView,
    private readonly framing: Framing,
    layers: ((board: Board) => Layer)[],
  ) {
    this.world.className = 'world';
    host.append(this.canvas, this.world);
    this.fog = this.readFog();
    this.layers = layers.map((make) => make(this));
    this.pointers = new Pointers(this);
    this.unsubscribe = source.table.view.onChange((keys) => this.changed(keys));
    this.resizes.observe(host);
  }

  get cell(): number {
    return this.scene.grid.size;
  }

  get extent(): Rect {
    return { left: 0, top: 0, right: this.scene.width, bottom: this.scene.height };
  }

  /** Canvas pixels to a CSS pixel. */
  get density(): number {
    return Math.min(devicePixelRatio, 2);
  }

  /** Whether hidden things are ghosted and the fog is seen through. */
  get seesAll(): boolean {
    return this.source.side === 'desk' && !this.marks.asPlayers;
  }

  /** The nearest wanted token under a pointer. However small it is drawn, a finger has 44 px to hit. */
  tokenAt(at: Point, wanted: (id: string) => boolean, touch: boolean): string | undefined {
    const reach = touch ? FINGER_PX / this.camera.shot.scale : 0;
    const gap = (id: string): number => distance(at, this.source.place(id) ?? at);
    const radius = (id: string): number => ((this.source.token(id)?.span ?? 0) * this.cell) / 2;
    // What is drawn on top wins: a creature over an item, and either over a corpse.
    const depth = (id: string): number => {
      const token = this.source.token(id);
      return (token?.dead ? 2 : token?.look.kind === 'ITEM' ? 1 : 0) + (gap(id) > radius(id) ? 3 : 0);
    };
    return this.source
      .ids('token/')
      .filter((id) => gap(id) <= Math.max(reach, radius(id)) && wanted(id))
      .sort((a, b) => depth(a) - depth(b) || gap(a) - gap(b))[0];
  }

  mark(marks: Marks): void {
    this.marks = marks;
    for (const layer of this.layers) layer.marksChanged?.();
    this.repaint();
  }

  /** Puts a map point under a screen point, at a scale. */
  steer(map: Point, screen: Point, wanted: number): void {
    const { width, height } = this.camera;
    const smallest = Math.min(width / this.scene.width, height / this.scene.height) / 2;
    const scale = clamp(wanted, smallest, Math.max(smallest, MAX_CELL_PX / this.cell, 2));
    const x = clamp(map.x - (screen.x - width / 2) / scale, 0, this.scene.width);
    const y = clamp(map.y - (screen.y - height / 2) / scale, 0, this.scene.height);
    this.look({ x, y, scale });
  }

  /** Moves the camera, which then stays there. */
  look(shot: Shot): void {
    this.steered = true;
    this.camera.jump(shot);
    this.wake();
  }

  reframe(): void {
    this.steered = false;
    this.reframeDue = true;
    this.wake();
  }

  repaint(): void {
    this.stale = true;
    this.wake();
  }

  resketch(): void {
    this.sketchDue = true;
    this.wake();
  }

  wake(): void {
    this.request ||= requestAnimationFrame(() => this.frame());
  }

  destroy(): void {
    this.unsubscribe();
    this.resizes.disconnect();
    this.pointers.destroy();
    for (const layer of this.layers) layer.destroy?.();
    cancelAnimationFrame(this.request);
    this.request = -1;
    this.host.replaceChildren();
  }

  private readFog(): FogMap {
    const fog = new FogMap(this.scene.lattice);
    for (const id of this.source.ids('fog/')) this.readChunk(fog, id);
    this.lifts = this.source.ids('lifted/').length;
    for (let n = 0; n < this.lifts; n++) fog.lift(this.lifted(n) ?? '');
    return fog;
  }

  private lifted(n: number): string | undefined {
    return this.source.table.view.get('lifted/', `${this.source.side}/${n}`)?.code;
  }

  private readChunk(fog: FogMap, id: string): Rect | undefined {
    return fog.set(id, this.source.table.view.get('fog/', `${this.source.side}/${id}`));
  }

  private changed(keys: string[]): void {
    const scene = this.source.board;
    // Another scene gets another board, and none of its entries may be drawn on this one.
    if (scene?.scene !== this.scene.scene) return;
    const chunks = this.source.idsIn(keys, 'fog/');
    const lifts = this.source
      .idsIn(keys, 'lifted/')
      .map(Number)
      .sort((a, b) => a - b);
    // Lifts lie over the chunks, so a change beneath them or among them means starting again.
    const afresh = scene !== this.scene || lifts.some((n) => n < this.lifts) || (!!chunks.length && !!this.lifted(0));
    if (lifts.length) this.lifts = this.source.ids('lifted/').length;
    this.scene = scene;
    if (afresh) this.fog = this.readFog();
    const areas = afresh
      ? [this.extent]
      : [
          ...chunks.map((id) => this.readChunk(this.fog, id)),
          ...lifts.map((n) => this.fog.lift(this.lifted(n) ?? '')),
        ].filter((area) => !!area);
    for (const layer of this.layers) {
      for (const area of areas) layer.fogChanged?.(area);
      layer.changed?.(keys);
    }
    const own = this.source.place(this.marks.own);
    this.reframeDue ||= areas.length > 0 || (!!own && !holds(this.camera.window, own));
    this.stale ||= areas.length > 0;
    this.wake();
  }

  private resize(): void {
    const { clientWidth, clientHeight } = this.host;
    if (!clientWidth || !clientHeight) return;
    Object.assign(this.camera, { width: clientWidth, height: clientHeight });
    this.canvas.width = Math.round(clientWidth * this.density);
    this.canvas.height = Math.round(clientHeight * this.density);
    if (!this.steered) this.camera.jump(this.framing(this));
    this.drawn = undefined;
    cancelAnimationFrame(this.request);
    this.frame();
  }

  private frame(): void {
    this.request = 0;
    if (this.camera.width === 1) return;
    // The ground must not slide under a finger.
    if (this.reframeDue && !this.pointers.busy) {
      this.reframeDue = false;
      const to = this.framing(this);
      if (!this.steered && JSON.stringify(to) !== JSON.stringify(this.camera.shot)) this.camera.glideTo(to);
    }
    this.camera.advance();
    for (const layer of this.layers) layer.frame?.();
    const moved = this.stale || this.drawn !== this.camera.shot;
    if (moved) this.paint();
    if (moved || this.sketchDue) this.sketch();
    if (this.camera.gliding) this.wake();
  }

  private sketch(): void {
    this.sketchDue = false;
    const tools = this.tools.filter((tool) => tool.sketch);
    if (!tools.length) return this.sketches.remove();
    if (!this.sketches.isConnected) this.world.before(this.sketches);
    const { width, height } = this.canvas;
    if (this.sketches.width !== width || this.sketches.height !== height)
      Object.assign(this.sketches, { width, height, className: 'sketches' });
    this.draw(
      this.sketches,
      tools.map((tool) => (canvas) => tool.sketch?.(canvas)),
    );
  }

  private draw(target: HTMLCanvasElement, parts: ((canvas: CanvasRenderingContext2D) => void)[]): void {
    const canvas = target.getContext('2d');
    if (!canvas) return;
    const origin = this.camera.toScreen({ x: 0, y: 0 });
    const scale = this.camera.shot.scale * this.density;
    canvas.clearRect(0, 0, target.width, target.height);
    for (const part of parts) {
      canvas.save();
      canvas.setTransform(scale, 0, 0, scale, origin.x * this.density, origin.y * this.density);
      part(canvas);
      canvas.restore();
    }
  }

  private paint(): void {
    const { scale } = (this.drawn = this.camera.shot);
    const origin = this.camera.toScreen({ x: 0, y: 0 });
    const zoom = (scale * this.cell) / UNIT;
    this.stale = false;
    this.world.style.transform = `translate(${origin.x}px, ${origin.y}px) scale(${zoom})`;
    // In steps, because each change restyles every token.
    this.world.style.setProperty('--px', `${(1.25 ** Math.round(Math.log(1 / zoom) / Math.log(1.25))).toFixed(2)}px`);
    this.world.classList.toggle('far', scale * this.cell < 34);

    this.draw(
      this.canvas,
      [...this.layers, ...this.tools].map((part) => (canvas) => part.paint?.(canvas)),
    );
  }
}
