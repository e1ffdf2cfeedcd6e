import type { DoorView, Point } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import { distance } from '../board/camera';
import type { Layer, Press } from '../board/parts';
import './doors.css';
import { element, inWorld } from '../board/elements';

const FINGER_PX = 22;

export const middle = ({ from, to }: { from: Point; to: Point }): Point => ({
  x: (from.x + to.x) / 2,
  y: (from.y + to.y) / 2,
});

/** The thing whose middle is under a press, unless a token is nearer. */
export function handleAt(
  board: Board,
  { at, touch }: Press,
  things: [string, { from: Point; to: Point }][],
): string | undefined {
  const token = board.source.place(board.tokenAt(at, () => true, touch));
  let reach = Math.max(board.cell / 3, (touch ? FINGER_PX : FINGER_PX / 2) / board.camera.shot.scale);
  if (token) reach = Math.min(reach, distance(token, at));
  const gap = (thing: { from: Point; to: Point }): number => distance(middle(thing), at);
  return things.filter(([, thing]) => gap(thing) < reach).sort(([, a], [, b]) => gap(a) - gap(b))[0]?.[0];
}

function shown({ source }: Board): Map<string, DoorView> {
  const all = source.table.view.byId('door/');
  return new Map(source.idsIn([...all.keys()], '').map((id) => [id, all.get(`${source.side}/${id}`) as DoorView]));
}

/** A player's tap opens or shuts a door. The daemon says if it is too far away or locked. */
export function tapDoor(board: Board, press: Press): void {
  const known = shown(board);
  const door = handleAt(board, press, [...known]);
  if (!door) return;
  void board.source.table.send({ action: 'use-door', scene: board.scene.scene, door, open: !known.get(door)?.open });
}

/** A handle on each door that players can see. */
export function doors(board: Board): Layer {
  const handles = new Map<string, HTMLElement>();
  let drawn = '';

  return {
    changed(keys) {
      if (keys.some((key) => key.startsWith('door/'))) drawn = '';
    },
    frame() {
      const wanted = `${board.cell} ${board.seesAll}`;
      if (drawn === wanted) return;
      drawn = wanted;
      const known = board.seesAll ? new Map<string, DoorView>() : shown(board);
      for (const [id, handle] of handles) if (!known.has(id) && handles.delete(id)) handle.remove();
      for (const [id, door] of known) {
        const handle = handles.get(id) ?? board.world.appendChild(element(''));
        handles.set(id, handle);
        handle.className = door.open ? 'door open' : 'door';
        handle.setAttribute('role', 'img');
        handle.setAttribute('aria-label', door.open ? 'Open door' : 'Closed door');
        handle.style.translate = inWorld(board, middle(door));
      }
    },
  };
}
