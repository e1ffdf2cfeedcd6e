import { drawn } from './support/builder';
import { expect, test } from './support/night';

const box = (paint: string, left: number, top: number, right: number, bottom: number) => ({
  paint,
  points: [
    { x: left, y: top },
    { x: right, y: bottom },
  ],
  width: 0,
});
const path = (paint: string, width: number, row: number) => ({ ...box(paint, 5.5, row, 9.5, row), width });

/** The near room, the passage that leaves it to the east, and the room behind. */
const WALLS = {
  masonry: ['DUNGEON', box('FLOOR', 1, 1, 7, 7), path('FLOOR', 1, 4.5), box('FLOOR', 8, 1, 11, 7)],
  'masonry with a cave behind': ['DUNGEON', box('FLOOR', 1, 1, 7, 7), path('FLOOR', 1, 3.5), box('CAVE', 8, 1, 12, 7)],
  timber: ['TIMBER', box('FLOOR', 1, 1, 7, 7), path('FLOOR', 1, 4.5), box('FLOOR', 9, 2, 11, 7)],
  round: ['DUNGEON', box('ROUND', 1, 1, 7, 7), path('FLOOR', 1, 2.5), box('FLOOR', 9, 1, 11, 7)],
  'straight rock': ['CAVE', box('FLOOR', 1, 1, 7, 7), path('FLOOR', 1, 4.5), box('FLOOR', 8, 1, 11, 7)],
  cave: ['CAVE', box('CAVE', 1, 1, 7, 7), path('CAVE', 1.6, 4.5), box('CAVE', 9, 2, 12, 7)],
  'cave with a built passage': ['DUNGEON', box('CAVE', 1, 1, 7, 7), path('FLOOR', 1, 3.5), box('FLOOR', 9, 1, 11, 7)],
} as const;

test('a room with a secret door has the same pixels as one with none, in every kind of wall', async ({ night }) => {
  const dm = await night.dm();
  const painter = dm.waitForEvent('worker');
  await dm.getByRole('button', { name: '+ Build' }).click();
  await drawn(dm);
  const script = (await painter).url();
  const differing = {};
  for (const [kind, [theme, room, passage, behind]] of Object.entries(WALLS)) {
    const plan = { theme, cols: 13, rows: 8, strokes: [room], openings: [], props: [] };
    const y = passage.points[0].y;
    const secret = {
      ...plan,
      strokes: [room, passage, behind],
      openings: [{ kind: 'SECRET_DOOR', at: { x: 7.25, y } }],
      props: [{ kind: 'RUG', at: { x: 8.5, y }, turn: 0 }],
    };
    differing[kind] = await dm.evaluate(
      async ({ script, plans }) => {
        const worker = new Worker(script, { type: 'module' });
        const headers = { Authorization: `Bearer ${localStorage.getItem('centerpiece.key.dm')}` };
        const canvas = () => new OffscreenCanvas(13 * 96, 8 * 96).getContext('2d');
        const bytes = (context) => context.getImageData(0, 0, 13 * 96, 8 * 96).data;
        const [pictures, layouts] = [[], []];
        for (const plan of plans) {
          const answer = await fetch('/api/plans/layout', { method: 'POST', headers, body: JSON.stringify(plan) });
          layouts.push(await answer.json());
          worker.postMessage({ plan, layout: layouts.at(-1), cell: 96, asFile: false });
          const context = canvas();
          context.drawImage(
            await new Promise((done) => (worker.onmessage = ({ data }) => data.picture && done(data.picture))),
            0,
            0,
          );
          pictures.push(bytes(context));
        }
        worker.terminate();
        // What players are shown: each pixel that lies whole on the floor or on the face of its wall.
        const mask = canvas();
        mask.scale(96, 96);
        layouts[0].floor[0].forEach(({ x, y }) => mask.lineTo(x, y));
        mask.closePath();
        Object.assign(mask, { lineWidth: plans[0].strokes[0].paint === 'FLOOR' ? 0.5 : 0.48, lineJoin: 'round' });
        mask.fill();
        mask.stroke();
        const shown = bytes(mask);
        return pictures[0].filter((byte, i) => shown[i | 3] === 255 && byte !== pictures[1][i]).length;
      },
      { script, plans: [plan, secret] },
    );
  }
  expect(differing).toEqual(Object.fromEntries(Object.keys(WALLS).map((kind) => [kind, 0])));
});
