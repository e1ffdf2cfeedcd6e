import {
  CanvasTexture,
  CircleGeometry,
  CylinderGeometry,
  Mesh,
  MeshPhongMaterial,
  SRGBColorSpace,
  Vector3,
} from 'three';
import type { Body } from './meshes';
import { COIN_SIDES } from './trayLayout';

const SIZE = 256;
const RADIUS = 0.9;
const THICKNESS = 0.14;

let model: Mesh | undefined;

function face(word: string, turn: number): Mesh {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  const paint = canvas.getContext('2d') as CanvasRenderingContext2D;
  paint.fillStyle = turn ? '#c99a45' : '#ecc668';
  paint.fillRect(0, 0, SIZE, SIZE);
  Object.assign(paint, {
    fillStyle: '#3d2a08',
    strokeStyle: '#7a5716',
    lineWidth: 7,
    textAlign: 'center',
    textBaseline: 'middle',
    font: '900 54px Figtree, sans-serif',
  });
  paint.setLineDash([5, 7]);
  paint.arc(SIZE / 2, SIZE / 2, SIZE * 0.44, 0, 2 * Math.PI);
  paint.stroke();
  paint.fillText(word.toUpperCase(), SIZE / 2, SIZE / 2 + 3);
  const map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
  return new Mesh(
    new CircleGeometry(RADIUS, 40).translate(0, 0, THICKNESS / 2).rotateY(turn),
    new MeshPhongMaterial({ map, shininess: 90 }),
  );
}

export function coin(value: number): Body[] {
  model ??= new Mesh(
    new CylinderGeometry(RADIUS, RADIUS, THICKNESS, 40, 1, true).rotateX(Math.PI / 2),
    new MeshPhongMaterial({ color: '#a87f2c' }),
  ).add(...COIN_SIDES.map((word, side) => face(word, side * Math.PI)));
  const readings = [1, -1].map((z) => ({ toward: new Vector3(0, 0, z), up: new Vector3(0, 1, 0) }));
  return [
    {
      mesh: model.clone(),
      solid: { sides: [], readings },
      number: value,
      kept: true,
      label: (number) => COIN_SIDES[number - 1] ?? '',
    },
  ];
}
