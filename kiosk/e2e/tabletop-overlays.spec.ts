import type { Page } from '@playwright/test';
import { expect, shot, test } from './support/night';
import { button, image, playAs, startTabletop, tab, token, witness } from './support/tabletop';

test('solid dice land on the daemon’s number on every screen, and nobody but the DM learns who rolled', async ({
  night,
}) => {
  const dm = await startTabletop(night);
  const phone = await playAs(night, 'Ysolde');
  const projector = await night.projector();
  const plain = await night.guest();
  await plain.evaluate(() => {
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
    };
  });
  await expect(token(plain, 'Ysolde')).toBeVisible();
  const heard = night.traffic(plain).length;
  const solids = await Promise.all([phone, projector].map((page) => witness(page, 'canvas[role=img]')));
  const latest = dm.getByRole('region', { name: 'Player Rolls' }).getByRole('listitem').first();
  for (const die of ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd%']) {
    await button(phone, die).tap();
    await expect(latest).toContainText(`Ysolde ${die}`);
    const total = Number(await latest.locator('strong').innerText());
    await expect(plain.getByRole('status', { name: 'Dice' }).locator('strong').first()).toHaveText(String(total));
    if (die !== 'd20' && die !== 'd%') continue;
    const faces = die === 'd%' ? `${Math.floor(total / 10) % 10}0, ${total % 10}` : total;
    for (const seen of solids) await expect.poll(seen).toContain(`Dice showing ${faces}`);
    await shot(phone, `phone-${die.replace('%', '100')}`);
  }
  await expect(plain.locator('canvas[role=img]')).toHaveCount(0);
  expect(night.traffic(plain).slice(heard).join()).not.toContain('Ysolde');

  await button(phone, 'More dice').tap();
  await phone.getByLabel('Formula').fill('101d6');
  await button(phone, 'Roll').tap();
  await expect(phone.getByRole('alert')).toHaveText('That is over 100 dice.');
  await shot(phone, 'phone-dice-sheet');
  await phone.getByLabel('Modifier').selectOption('+3');
  await button(phone, 'Advantage').tap();
  await phone.getByRole('dialog').getByRole('button', { name: 'd20' }).tap();
  await expect(latest).toContainText('2d20kh1+3');

  await dm.getByLabel('Formula').fill('D4 + d6 + d8 + d10 + d12 + 2d20 KL');
  await button(dm, 'Roll').click();
  await expect(latest.locator('.die')).toHaveCount(7);
  expect(night.traffic(plain).join()).not.toContain('2d20kl');
  await button(dm, 'Show this roll').click();
  await expect(projector.getByRole('status', { name: 'Dice' })).toContainText('2d20kl');
  await expect(projector.getByRole('img', { name: 'Dice showing' })).toBeVisible();
  await shot(projector, 'projector-dice');
  await button(dm, 'Clear').click();
  await expect(projector.getByRole('status', { name: 'Dice' })).toBeHidden();
  await expect(token(projector, 'Ysolde')).toBeVisible();
});

test('each overlay reaches only whom it was sent to, and stays in their tray', async ({ night }) => {
  const dm = await startTabletop(night);
  const [oren, tamsin, kestrel] = [
    await playAs(night, 'Oren'),
    await playAs(night, 'Tamsin'),
    await playAs(night, 'Kestrel'),
  ];
  const overlay = (page: Page) => page.getByRole('region');
  const sendTo = (name: string) => dm.getByLabel('Send to').selectOption(name);

  await button(dm, 'Call for initiative').click();
  await tab(dm, 'Send');
  await sendTo('Only Oren');
  await dm.getByLabel('Image', { exact: true }).setInputFiles(image(night, 'seal.png', 600, 400));
  await button(dm, 'Send').click();
  await expect(overlay(oren).getByRole('img')).toBeVisible();
  await sendTo('Only Tamsin');
  await dm.getByLabel('Text').fill('<b>The wizard lies.</b>\n'.repeat(60));
  await button(dm, 'Send').click();
  await expect(overlay(tamsin)).toContainText('<b>The wizard lies.</b>');
  await tamsin.locator('.window').evaluate((text) => text.scrollBy(0, 200));
  expect(await tamsin.locator('.window').evaluate((text) => text.scrollTop)).toBe(200);
  await sendTo('Only Kestrel');
  await button(dm, 'Send initiative order').click();
  await expect(overlay(kestrel)).toBeVisible();
  await button(oren, 'd6').tap();
  await expect(kestrel.getByRole('status', { name: 'Dice' })).toBeVisible();
  for (const [name, page] of Object.entries({ oren, tamsin, kestrel, dm })) await shot(page, `send-${name}`);

  expect(night.traffic(oren).join()).not.toContain('wizard lies');
  await expect(button(kestrel, 'Handouts')).toBeHidden();
  await sendTo('Everyone');
  await button(dm, "Send The lamplighter's note").click();
  await expect(overlay(kestrel)).toContainText('Marrow Quill');
  await shot(kestrel, 'phone-handout');
  await button(dm, 'Clear').click();
  await expect(overlay(kestrel)).toBeHidden();
  await button(oren, 'Handouts').tap();
  await shot(oren, 'phone-tray');
  await button(oren, 'A picture').tap();
  await expect(oren.getByRole('dialog').getByRole('img', { name: 'A picture from the DM' })).toBeVisible();
});
