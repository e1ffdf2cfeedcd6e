import { Fingers } from './support/fingers';
import { expect, shot, test } from './support/night';
import {
  button,
  camera,
  expectAt,
  playAs,
  reveal,
  spot,
  startTabletop,
  token,
  tokenCentre,
  witness,
} from './support/tabletop';

test('a three-round fight, with the DM, three phones, the panel and the projector', async ({ night }) => {
  const dm = await startTabletop(night);
  const panel = await night.panel();
  const projector = await night.projector();
  const phones = {
    Brannoch: await playAs(night, 'Brannoch'),
    Kestrel: await playAs(night, 'Kestrel'),
    Ysolde: await playAs(night, 'Ysolde'),
  };
  const everyone = [panel, projector, ...Object.values(phones)];
  await expect(token(projector, 'Oren')).toBeVisible();
  for (const [name, page] of Object.entries({ dm, panel, projector, phone: phones.Ysolde }))
    await shot(page, `start-${name}`);
  for (const page of everyone) expect(night.traffic(page).join()).not.toContain('Goblin');

  await reveal(dm, 9, 6.25, 20.75, 16.75);
  await expect(token(phones.Brannoch, 'Goblin 3')).toBeAttached();
  await (await Fingers.on(panel)).drag(await tokenCentre(panel, 'Brannoch'), await spot(panel, 12.5, 13.5));
  await expectAt(dm, 'Brannoch', 12.5, 13.5);

  await button(dm, 'Call for initiative').click();
  await button(dm, 'Roll 3 in view').click();
  await shot(phones.Ysolde, 'phone-initiative');
  for (const phone of Object.values(phones)) await button(phone, 'Roll initiative').tap();
  await button(dm, 'Roll for 2 waiting').click();
  await expect(dm.getByRole('region', { name: 'Player Rolls' })).toContainText('Kestrel');
  await token(dm, 'Wick Ogre').click();
  await button(dm, 'In the fight').click();
  for (const [place, name] of ['Brannoch', 'Wick Ogre', 'Kestrel', 'Goblin', 'Ysolde'].entries()) {
    await dm.getByLabel(`Initiative of ${name}`, { exact: true }).fill(String(50 - place));
    await dm.keyboard.press('Enter');
    await expect(dm.getByRole('region', { name: 'Initiative' }).getByRole('listitem').nth(place)).toContainText(name);
  }
  await button(dm, 'Clear').click();

  await token(dm, 'Goblin').click();
  await button(dm, 'Set target').click();
  await token(dm, 'Brannoch').click();
  await button(dm, 'Add a status condition').click();
  await dm.getByLabel('Rounds').fill('2');
  await shot(dm, 'dm-conditions');
  await button(dm, 'Poisoned').click();
  for (const [name, phone] of Object.entries(phones)) {
    await camera(phone);
    expect((await token(phone, name).boundingBox()).width).toBeGreaterThanOrEqual(44);
    // Two of them stand a room away, which at that size is just past the edge.
    if (name !== 'Brannoch') await (await Fingers.on(phone)).drag({ x: 250, y: 220 }, { x: 130, y: 220 });
    await expect(token(phone, 'Goblin')).toBeInViewport({ ratio: 0.9 });
    await camera(phone);
    await token(phone, 'Goblin').tap();
    await expect(token(phone, 'Goblin')).toHaveAccessibleName(/targeted/);
  }

  const blows = await Promise.all([dm, ...everyone].map((page) => witness(page, '.attack')));
  const active = dm.locator('[aria-current=true] .name');
  for (let round = 1; round <= 3; round++) {
    for (let turn = 0; turn < 9; turn++) {
      const before = round + turn > 1 ? await active.innerText() : '';
      await button(dm, 'Next Turn').click();
      await expect(active).not.toHaveText(before);
      const phone = phones[await active.innerText()];
      if (phone) await expect(phone.getByText('Your turn')).toBeVisible();
      if (round === 2 && turn === 3)
        for (const [name, page] of Object.entries({ dm, panel, projector })) await shot(page, `fight-${name}`);
      if (round === 2 && turn === 0) await shot(phone, 'fight-phone');
    }
    await expect(projector.getByText(`Round ${round}`)).toBeVisible();
    await expect(phones.Brannoch.getByText('Your turn')).toBeHidden();
    await token(dm, 'Goblin').click();
    await dm.getByLabel('Amount').fill('3');
    await button(dm, 'Damage').click();
    await expect(token(panel, 'Goblin')).toHaveAccessibleName(
      ['Goblin, hurt, Poisoned', 'Goblin, bloodied', 'Goblin, dead'][round - 1],
    );
  }

  for (const seen of blows) {
    await expect
      .poll(seen)
      .toEqual([
        'Attack on Goblin by blade',
        'Attack on Goblin by arrow',
        'Attack on Brannoch by blade',
        'Attack on Goblin by spell',
      ]);
  }
  for (const page of everyone)
    expect(night.traffic(page).join()).not.toMatch(/Ogre|Skeleton|Spider|Lantern|Vault|"maxHp":7/);
  // What a 1366x768 laptop leaves to the page.
  await dm.setViewportSize({ width: 1366, height: 650 });
  for (const name of ['Next Turn', 'd20', 'Fit the map']) await expect(button(dm, name)).toBeInViewport({ ratio: 0.9 });
  await expect(active).toBeInViewport();
  await button(dm, 'End').click();
  await expect(projector.getByText('Round')).toBeHidden();
});

test('several people drag at once on the panel, until the DM freezes it', async ({ night }) => {
  const dm = await startTabletop(night);
  const panel = await night.panel({ viewport: { width: 800, height: 480 } });
  const fingers = await Fingers.on(panel);
  await fingers.down(1, await tokenCentre(panel, 'Oren'));
  await fingers.down(2, await tokenCentre(panel, 'Tamsin'));
  const corner = await spot(panel, 0, 0);
  await fingers.slide(1, await spot(panel, 2.5, 13.5));
  await fingers.slide(2, await spot(panel, 8.5, 12.5));
  await shot(panel, 'panel-small-drag');
  await fingers.upAll();
  await expectAt(dm, 'Oren', 2.5, 13.5);
  await expectAt(dm, 'Tamsin', 8.5, 12.5);
  expect(await spot(panel, 0, 0)).toEqual(corner);

  await dm.getByRole('tab', { name: 'Party' }).click();
  await button(dm, 'Freeze the panel').click();
  await expect(panel.getByText('Frozen')).toHaveCount(2);
  await fingers.drag(await tokenCentre(panel, 'Oren'), await spot(panel, 4.5, 11.5));
  await expectAt(panel, 'Oren', 2.5, 13.5);
  await dm.getByRole('tab', { name: 'Send' }).click();
  await button(dm, "Send The lamplighter's note").click();
  await expect(panel.getByRole('region', { name: 'Handout' })).toHaveCount(2);
  await shot(panel, 'panel-small-handout');
});
