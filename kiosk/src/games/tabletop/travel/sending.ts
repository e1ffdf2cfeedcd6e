import { openCampaign } from '../common/open-campaign';
import type { Desk } from '../desk/desk.svelte';

let copied: { campaign: string; scene: string; tokens: string[] } | undefined;

/** Returns whether anything is selected. */
export function copyTokens(desk: Desk): boolean {
  const tokens = desk.selection;
  if (!desk.scene || !tokens.length) return false;
  copied = { campaign: openCampaign(desk.table), scene: desk.scene.id, tokens };
  desk.table.say(`Copied ${tokens.length === 1 ? desk.source.token(tokens[0])?.label : `${tokens.length} tokens`}.`);
  return true;
}

/** In the middle of the DM's view. */
export async function pasteTokens(desk: Desk): Promise<void> {
  if (copied?.campaign !== openCampaign(desk.table) || !desk.board) return;
  const { x, y } = desk.board.camera.shot;
  const { scene, tokens } = copied;
  const destination = desk.board.scene.scene;
  const { result } = await desk.table.send({
    action: 'send-tokens',
    scene,
    tokens,
    destination,
    at: { x, y },
    copy: true,
  });
  if (result) desk.selection = result.split(',');
}

/** A menu item for each other scene, which sends the selection there. */
export function destinations(desk: Desk): [string, () => unknown][] {
  return desk.table.view
    .all('scene/')
    .filter(({ id }) => id !== desk.scene?.id)
    .sort((a, b) => a.setting.name.localeCompare(b.setting.name))
    .map(({ id, setting: { name } }) => [
      name,
      () =>
        desk.offerUndo(
          desk.send({ action: 'send-tokens', tokens: desk.selection, destination: id, copy: false }),
          `Sent to ${name}.`,
        ),
    ]);
}
