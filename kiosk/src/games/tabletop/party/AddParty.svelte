<script lang="ts">
  import { roster } from '../common/party';
  import { useDesk } from '../desk/desk.svelte';

  const desk = useDesk();
  const absent = $derived(
    roster(desk.table)
      .filter(({ id }) => !desk.source.token(id))
      .map(({ id }) => id),
  );

  /** In the middle of the view, or on the revealed ground nearest to it. */
  async function add(): Promise<void> {
    if (!desk.board) return;
    const { camera, fog } = desk.board;
    const middle = { x: camera.shot.x, y: camera.shot.y };
    const area = fog.revealedIn(camera.window);
    const at =
      (area && fog.nearestRevealed({ x: (area.left + area.right) / 2, y: (area.top + area.bottom) / 2 }, area)) ??
      middle;
    const [added, scene] = [absent, desk.scene?.id];
    await desk.send({ action: 'add-party', at });
    if (desk.scene?.id === scene) desk.selection = added;
  }
</script>

<button class="button" disabled={!desk.scene || !absent.length} onclick={add}>Add the party</button>
