import { becomeBox } from '../e2e/support/box';
import { expect, test } from '../e2e/support/night';
import { keep } from './keep';

test('joining the box', async ({ night }) => {
  await becomeBox(night);
  const panel = await night.panel();
  for (const name of ['N', 'Norway']) await panel.getByRole('button', { name, exact: true }).last().tap();
  await panel.getByRole('button', { name: 'Join', exact: true }).first().tap();
  await expect(panel.getByText('choose to stay connected')).toBeVisible();
  await keep('box', panel);
});
