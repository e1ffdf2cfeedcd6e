import { on } from 'svelte/events';
import type { Shot } from '../board/camera';
import type { Desk } from '../desk/desk.svelte';

const NAME = 'centerpiece.desk';

interface Place {
  tab?: string;
  scene?: string;
  /** Left out if the DM had not panned or zoomed. */
  shot?: Shot;
}

/** After a reload, opens the drawer's tab and the part of the map that the DM was looking at. */
export function keepPlaceOverReload(desk: Desk): void {
  let left = JSON.parse(sessionStorage.getItem(NAME) ?? '{}') as Place;
  desk.tab = left.tab ?? desk.tab;

  $effect(() => {
    if (!desk.board) return;
    if (left.shot && left.scene === desk.board.scene.scene) desk.board.look(left.shot);
    left = {};
  });

  $effect(() =>
    on(window, 'pagehide', () => {
      const { tab, board } = desk;
      const place: Place = { tab, scene: board?.scene.scene, shot: board?.steered ? board.camera.shot : undefined };
      sessionStorage.setItem(NAME, JSON.stringify(place));
    }),
  );
}
