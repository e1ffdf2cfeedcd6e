import type { Page } from '@playwright/test';
import { becomeBox } from './support/box';
import { clipped, expectApart } from './support/layout';
import { expect, shot, test, type Night } from './support/night';
import { addPlayer, button, peek, slideLid, takeCard, turnNeedle } from './support/pov';
import { image, playAs, startTabletop, tab } from './support/tabletop';

const size = (width: number, height: number) => ({ viewport: { width, height } });

test('rolls leave a handout whole on the projector and the panel', async ({ night }) => {
  const dm = await startTabletop(night);
  const screens = { projector: await night.projector(), panel: await night.panel() };
  await button(dm, 'Call for initiative').click();
  await tab(dm, 'Send');
  await dm.getByLabel('Image', { exact: true }).setInputFiles(image(night, 'seal.png', 900, 900));
  await dm.getByRole('button', { name: 'Send', exact: true }).click();
  const handout = (page: Page) => page.getByRole('region', { name: 'Handout' }).first();
  for (const page of Object.values(screens)) await expect(handout(page).getByRole('img')).toBeVisible();
  await button(dm, 'Mine: private').click();
  await dm.getByLabel('Formula').fill('8d6 + 3 fire');
  for (let roll = 0; roll < 3; roll++) await dm.getByLabel('Formula').press('Enter');
  for (const page of Object.values(screens)) {
    await expect(page.getByRole('status', { name: 'Dice' }).first().locator('strong')).toHaveCount(3);
    expect(
      await handout(page)
        .locator('.window')
        .evaluate((box) => box.firstElementChild.clientHeight - box.clientHeight),
    ).toBe(0);
    await expectApart({
      handout: page.getByRole('region'),
      roll: page.locator('.rolls > *'),
      turn: page.locator('.turn'),
    });
  }
  await expect(dm.getByRole('region', { name: 'Player Rolls' })).toContainText('You 8d6+3 fire');
  for (const [name, page] of Object.entries({ ...screens, dm })) await shot(page, `rolls-and-handout-${name}`);
});

test('a phone shows its own dice clear of its buttons, upright and on its side', async ({ night }) => {
  const dm = await startTabletop(night);
  const phone = await playAs(night, 'Oren');
  await button(dm, 'Mine: private').click();
  await tab(dm, 'Send');
  const check = async (name: string) => {
    await expect(phone.getByRole('status', { name: 'Dice' }).locator('.formula').first()).toContainText(
      'Your roll: 4d6',
    );
    await expectApart({
      handout: phone.getByRole('region'),
      rolls: phone.getByRole('status', { name: 'Dice' }),
      dice: phone.locator('.overlays canvas'),
      bar: phone.getByRole('group', { name: 'Roll a die' }),
      button: phone.getByRole('button', { name: /^(Tools|Recentre|Sync|Fullscreen|Log Off)$/ }),
    });
    await shot(phone, `own-dice-${name}`);
  };
  for (const [width, height] of [
    [390, 844],
    [320, 568],
    [568, 320],
  ]) {
    await phone.setViewportSize({ width, height });
    await button(phone, 'More dice').tap();
    await phone.getByLabel('Formula').fill('4d6');
    await phone.getByLabel('Formula').press('Enter');
    await phone.locator('.overlays canvas').waitFor();
    await dm.getByLabel('Formula').fill('d20');
    for (let roll = 0; roll < 3; roll++) await dm.getByLabel('Formula').press('Enter');
    await expect(phone.getByRole('img', { name: /^Dice showing \d, \d, \d, \d$/ })).toBeVisible();
    await check(`${width}`);
    await button(dm, "Send The lamplighter's note").click();
    await expect(phone.getByRole('region')).toBeVisible();
    await check(`${width}-handout`);
    await dm.getByRole('button', { name: 'Clear', exact: true }).click();
  }
});

async function importDeck({ daemon }: Night, cards: string[][]) {
  const { origin, hash } = new URL(daemon.links.DM);
  const headers = { Authorization: `Bearer ${hash.replace('#key=', '')}` };
  const answer = await fetch(`${origin}/api/pov/import?name=Long`, {
    method: 'POST',
    headers,
    body: JSON.stringify(cards),
  });
  expect(answer.status).toBe(200);
}

test('the longest ends are whole on every screen, a tiebreak fits a phone, and the end adds up', async ({ night }) => {
  const end = (first: string) =>
    `${first} would be welcome at a wedding, a wake, a job interview or a long wet Wednesday`.slice(0, 80);
  await importDeck(night, [
    [end('What'), end('Who')],
    [end('This'), end('That')],
  ]);
  const panel = await night.panel(size(800, 480));
  await button(panel, 'POV').tap();
  for (const name of ['Ana', 'Ben', 'Cy']) await addPlayer(panel, name);
  const phone = await night.seated('Di', size(320, 568));
  const projector = await night.projector();
  await button(panel, 'Start as listed').tap();
  const whole = async (name: string) => {
    for (const [screen, page] of Object.entries({ panel, phone, projector })) {
      await expect.poll(() => clipped(page.locator('.card b, .ends button')), `${name} on the ${screen}`).toEqual([]);
      await shot(page, `long-${name}-${screen}`);
    }
  };
  // Notches off the target, and whether the call is right: 3-2, 4-5, 7-6, 7-9 and then 10-10.
  const rounds = [
    [3, true],
    [3, true],
    [3, true],
    [3, false],
    [3, true],
  ] as const;
  for (const [index, [off, calledRight]] of rounds.entries()) {
    const owner = index === 3 ? phone : panel;
    await expect(owner.getByRole('group', { name: 'Cards on offer' }).first()).toBeVisible();
    if (index % 3 === 0) await whole(`offer-${index}`);
    await takeCard(owner);
    const target = await peek(owner);
    await button(owner, 'I said it aloud').tap();
    await turnNeedle(panel, target + (target > 31 ? -off : off));
    await button(panel, 'Lock it in').tap();
    const ends = panel.getByRole('button', { name: 'Towards' });
    await expect(ends.first()).toBeVisible();
    if (index === 0) await whole('call');
    await ends.nth(target > 31 === calledRight ? 1 : 0).tap();
    await slideLid(panel);
    await button(panel, 'Next round').tap();
  }
  await expect(phone.getByText('Tiebreak').first()).toBeVisible();
  await expectApart({
    plaque: phone.locator('.plaque'),
    button: phone.getByRole('button', { name: /Fullscreen|Sync/ }),
  });
  await shot(phone, 'tiebreak-phone');

  await button(panel, 'Skip or end').tap();
  await button(panel, 'End the game').click({ delay: 900 });
  await expect(projector.getByText('Team B began with 1 point.')).toBeVisible();
  await expect(projector.getByText(/Team B called .*: \+1$/)).toHaveCount(3);
  await whole('end');
});

test('Join shows both codes whole when it is turned on a small panel', async ({ night }) => {
  await becomeBox(night);
  const panel = await night.panel(size(800, 480));
  for (const name of ['N', 'Norway']) await panel.getByRole('button', { name, exact: true }).tap();
  await button(panel, 'Join').tap();
  await button(panel, 'Turn to the next side').tap();
  const codes = panel.getByRole('img', { name: 'QR code' });
  await expect(codes).toHaveCount(2);
  await expectApart({ codes });
  expect(await panel.locator('dialog .body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
  await shot(panel, 'join-turned');
});
