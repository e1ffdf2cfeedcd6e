import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import type { TrayDie, TrayView } from '../protocol/tray';
import { coin } from './coin';
import { bodiesOf, spottedDie, type Body } from './meshes';
import { REST_MS } from './timing';
import { layOutTray } from './trayLayout';
import { litScene, play, thrower, vary } from './tumble';

/** High above the tray, so that dice at its ends are still seen from the top. */
const CAMERA_HEIGHT = 45;
const RUN = 6;

function bodiesIn({ kind, value }: TrayDie): Body[] {
  if (kind === 'COIN') return coin(value);
  return kind === 'D6' ? spottedDie(value) : bodiesOf({ sides: Number(kind.slice(1)), value, kept: true });
}

/** Shows the tray's dice `elapsed` ms after they were thrown. Returns the way to stop. */
export function showTray(host: HTMLElement, { dice, heading }: TrayView, elapsed: number): () => void {
  const { clientWidth: width, clientHeight: height } = host;
  const { homes, unit } = layOutTray(dice, width, height);
  const reach = new Vector3(width / unit / 2 - 1, height / unit / 2 - 1, 0);
  const camera = new PerspectiveCamera(
    MathUtils.radToDeg(2 * Math.atan(height / unit / 2 / CAMERA_HEIGHT)),
    width / height,
  );
  camera.position.z = CAMERA_HEIGHT;
  const scene = litScene();
  const bodies: Body[] = [];
  const throws = dice.flatMap((die, i) => {
    MathUtils.seededRandom(die.lie);
    return bodiesIn(die).map((body, part, parts) => {
      const home = new Vector3((homes[i]?.x ?? 0) + (part - (parts.length - 1) / 2) * 2, homes[i]?.y);
      const angle = 2 * Math.PI * heading + vary(0.5);
      const start = new Vector3(-Math.sin(angle), -Math.cos(angle), 0)
        .multiplyScalar(RUN)
        .add(home)
        .clamp(reach.clone().negate(), reach);
      const pose = thrower(body, home, start.sub(home), scene);
      bodies.push(body);
      return (ms: number) => pose(die.held ? REST_MS : ms);
    });
  });
  return play(host, scene, camera, bodies, throws, elapsed);
}
