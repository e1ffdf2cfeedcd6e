import {
  AmbientLight,
  CircleGeometry,
  DirectionalLight,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Quaternion,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import type { Roll } from '../protocol/tabletop';
import { bodiesOf, type Body } from './meshes';
import { scatter } from './scatter';
import { numberShown, showing } from './solids';
import { BOUNCES_MS, REST_MS } from './timing';

/** `since` is on the daemon's clock. */
export interface Throw {
  id: string;
  roll: Roll;
  since: number;
}

const MAX_BODIES = 24;

const CAMERA_HEIGHT = 16;
/** A screen that had to load all this first still gets to see the throw. */
const LATE_MS = 3000;
const SHADOW = new Mesh(
  new CircleGeometry(0.95, 24),
  new MeshBasicMaterial({ color: 0, opacity: 0.4, transparent: true }),
);

/** Browsers allow few WebGL contexts, so a page keeps one. */
let shared: WebGLRenderer | undefined;

const sharedRenderer = (): WebGLRenderer => (shared ??= new WebGLRenderer({ alpha: true, antialias: true }));

export function litScene(): Scene {
  const lamp = new DirectionalLight(0xfff2dd, 2.4);
  lamp.position.set(-3, 4, 6);
  return new Scene().add(new AmbientLight(0xffffff, 0.8), lamp);
}

/** Makes the renderer and its shaders, by drawing a die that nobody sees. */
export function warmUp(): void {
  if (shared) return;
  const meshes = bodiesOf({ sides: 20, value: 1, kept: true }).map(({ mesh }) => mesh);
  const camera = new PerspectiveCamera();
  camera.position.z = CAMERA_HEIGHT;
  sharedRenderer().render(litScene().add(SHADOW.clone(), ...meshes), camera);
}

/** Each hop is a parabola, as high as its length allows. */
function heightAt(ms: number): number {
  const hop = BOUNCES_MS.findIndex((landing) => landing > ms);
  const [from = 0, to = 0] = [BOUNCES_MS[hop - 1], BOUNCES_MS[hop]];
  return hop < 1 ? 0 : ((ms - from) * (to - ms)) / 7000;
}

export const vary = (spread: number): number => (MathUtils.seededRandom() - 0.5) * spread;

/** Runs the throw backwards from where the die must lie, so that it always ends on the daemon's number. */
export function thrower(body: Body, home: Vector3, from: Vector3, scene: Scene): (ms: number) => void {
  // Tipped a little, or a cube seen from straight above would be a flat square.
  const tip = new Quaternion().setFromAxisAngle(new Vector3(-0.8, 0.6, 0), body.solid.sides.length === 6 ? 0.36 : 0.14);
  const resting = new Quaternion()
    .setFromAxisAngle(new Vector3(0, 0, 1), vary(0.9))
    .multiply(showing(body.solid, body.number))
    .premultiply(tip);
  const axle = new Vector3(-from.y, from.x, 0)
    .normalize()
    .add(new Vector3(vary(1), vary(1), vary(0.8)))
    .normalize();
  const spin = 13 + vary(6);
  const shadow = SHADOW.clone();
  scene.add(body.mesh, shadow);
  return (ms) => {
    const left = (1 - Math.min(1, ms / REST_MS)) ** 2;
    const height = heightAt(ms);
    const size = body.kept || left > 0 ? 1 : 0.7;
    body.mesh.position.copy(home).addScaledVector(from, left).setZ(height);
    body.mesh.quaternion.setFromAxisAngle(axle, spin * left).multiply(resting);
    body.mesh.scale.setScalar(size);
    shadow.position.set(body.mesh.position.x + 0.14 + height / 5, body.mesh.position.y - 0.2 - height / 6, -1);
    shadow.scale.setScalar(body.solid.sides.length < 10 ? 0.8 * size : size);
  };
}

/** Plays a roll that began `elapsed` ms ago. Its id seeds the throw, so every screen shows the same. Returns the way to stop. */
export function tumble(host: HTMLElement, { id, roll }: Throw, elapsed: number): () => void {
  const late = !shared && elapsed < LATE_MS;
  const { clientWidth: width, clientHeight: height } = host;
  const bodies = roll.dice.flatMap(bodiesOf).slice(0, MAX_BODIES);
  MathUtils.seededRandom(parseInt(id.slice(0, 6), 36));
  const { homes, span } = scatter(bodies.length, width / height, () => MathUtils.seededRandom());
  const camera = new PerspectiveCamera(MathUtils.radToDeg(2 * Math.atan(span / 2 / CAMERA_HEIGHT)), width / height);
  const scene = litScene();
  camera.position.z = CAMERA_HEIGHT;

  const throws = bodies.map((body, i) => {
    const home = new Vector3(homes[i]?.x, homes[i]?.y);
    // From no further off than the patch's left edge, where it would be cut off.
    const from = new Vector3(-Math.min(6 + vary(2), (span * width) / height / 2 + home.x - 1), vary(1.2), 0);
    return thrower(body, home, from, scene);
  });

  return play(host, scene, camera, bodies, throws, late ? 0 : elapsed);
}

/** Draws until the dice lie still, and then no more. Returns the way to stop. */
export function play(
  host: HTMLElement,
  scene: Scene,
  camera: PerspectiveCamera,
  bodies: Body[],
  throws: ((ms: number) => void)[],
  elapsed: number,
): () => void {
  const renderer = sharedRenderer();
  const canvas = renderer.domElement;
  // In one step, since each change of size makes the buffers again.
  renderer.setDrawingBufferSize(host.clientWidth, host.clientHeight, Math.min(devicePixelRatio, 2));
  Object.assign(canvas.style, { width: `${host.clientWidth}px`, height: `${host.clientHeight}px` });
  canvas.setAttribute('role', 'img');
  canvas.setAttribute('aria-label', 'Dice rolling');
  host.append(canvas);
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const start = performance.now() - (still ? REST_MS : Math.max(0, elapsed));
  const draw = (): void => {
    const ms = performance.now() - start;
    for (const pose of throws) pose(ms);
    renderer.render(scene, camera);
    if (ms < REST_MS) return;
    renderer.setAnimationLoop(null);
    canvas.setAttribute(
      'aria-label',
      `Dice showing ${bodies.map(({ label, solid, mesh }) => label(numberShown(solid, mesh.quaternion))).join(', ')}`,
    );
  };
  renderer.setAnimationLoop(draw);
  // At once as well, since resizing has just cleared the canvas.
  draw();
  return () => {
    // Another host may have taken the canvas since.
    if (canvas.parentElement !== host) return;
    renderer.setAnimationLoop(null);
    canvas.remove();
  };
}
