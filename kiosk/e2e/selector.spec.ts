import type { Page } from '@playwright/test';
import { centre, Fingers } from './support/fingers';
import { expect, shot, test, type Night } from './support/night';
import { addPlayer, takeCard } from './support/pov';

const SMALL = { viewport: { width: 800, height: 480 } };
const prints = (page: Page) => page.getByRole('img', { name: /^Player \d/ });
const tap = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().tap();
const phase = (page: Page, name: string) => expect(page.locator('.selector')).toHaveAttribute('data-phase', name);

/** Ten places round the screen, and an eleventh in its middle. */
function spot(page: Page, index: number) {
  const { width, height } = page.viewportSize();
  const reach = index < 10 ? 1 : 0;
  const angle = index * 3 * (Math.PI / 5) + 0.3;
  return { x: width * (0.5 + 0.38 * reach * Math.sin(angle)), y: height * (0.5 + 0.32 * reach * Math.cos(angle)) };
}

async function press(page: Page, count: number) {
  await phase(page, 'SCREENSAVER');
  const fingers = await Fingers.on(page);
  for (let index = 0; index < count; index++) await fingers.down(index, spot(page, index));
  return fingers;
}

/** For tests that must finish their checks before the draw locks, however slow the machine. */
async function withLongTimer(night: Night) {
  const panel = await night.panel();
  await tap(panel, 'Menu');
  await tap(panel, 'Settings');
  await panel.getByRole('tab', { name: 'Selector' }).tap();
  // Twelve taps before the box can answer the first.
  await panel.getByRole('button', { name: 'Timer: more' }).evaluate((more: HTMLElement) => {
    for (let taps = 0; taps < 12; taps++) more.click();
  });
  await expect(panel.getByRole('group', { name: 'Timer' }).locator('output')).toHaveText('10 s');
  await shot(panel, 'selector-settings');
  await tap(panel, 'Close');
  return panel;
}

/** The game's buttons and score plaques that a turn order's strip lies over, beyond the unseen rim of a touch target. */
function underStrips(page: Page) {
  return page.evaluate(() => {
    const strips = [...document.querySelectorAll('aside')].map((strip) => strip.getBoundingClientRect());
    return [...document.querySelectorAll('.game :is(button, [role=button], .plaque)')]
      .filter((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect();
        return strips.some(
          (strip) => left + 8 < strip.right && right - 8 > strip.left && top < strip.bottom && bottom > strip.top,
        );
      })
      .map((part) => part.ariaLabel ?? part.textContent);
  });
}

/** The timer line's length as it is rendered, as a share of the way round the screen. */
function lineLeft(page: Page) {
  return page.getByRole('timer').evaluate((line) => {
    const onScreen = (from, to, size) => Math.max(0, Math.min(to, size) - Math.max(from, 0));
    const lengths = [...line.children].map((bar, side) => {
      const { left, right, top, bottom } = bar.getBoundingClientRect();
      return side % 2 ? onScreen(top, bottom, innerHeight) : onScreen(left, right, innerWidth);
    });
    return lengths.reduce((sum, length) => sum + length) / (2 * (innerWidth + innerHeight));
  });
}

test('ten fingers play, an eleventh is told the limit, and the projector shows the same winner', async ({ night }) => {
  const panel = await withLongTimer(night);
  const projector = await night.projector();
  await shot(panel, 'selector-idle');
  const fingers = await press(panel, 11);
  await expect(panel.getByText('Ten is the limit')).toBeVisible();
  await expect(panel.getByText('10 players')).toHaveCount(2);
  await expect(panel.getByRole('button')).toHaveCount(0);
  expect(new Set(await prints(panel).evaluateAll((all) => all.map((print) => print.style.color))).size).toBe(10);
  await shot(panel, 'selector-ten');
  await shot(projector, 'selector-ten-projector');
  await phase(panel, 'SELECTING');
  await fingers.upAll();
  await shot(panel, 'selector-spin');
  const [banner, mirrored] = await Promise.all([panel, projector].map((page) => page.locator('.chosen').textContent()));
  expect(banner).toMatch(/CHOSEN\s+Player \d/);
  expect(mirrored).toBe(banner);
  await shot(panel, 'selector-winner');
  await shot(projector, 'selector-winner-projector');
});

test('the line shortens, a late joiner refills it, a slip is forgiven and a cancel is not', async ({ night }) => {
  const panel = await withLongTimer(night);
  const fingers = await press(panel, 2);
  await expect(prints(panel)).toHaveCount(2);
  await expect.poll(() => lineLeft(panel), { intervals: [100] }).toBeLessThan(0.7);
  await panel.setViewportSize({ width: 1200, height: 900 });
  // The page hears of a resize with its next frame.
  await panel.waitForFunction(() => innerWidth === 1200);
  await panel.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  const before = await lineLeft(panel);
  expect(before).toBeLessThan(0.7);
  await fingers.down(2, spot(panel, 2));
  await expect.poll(() => lineLeft(panel)).toBeGreaterThan(before);

  await fingers.slip(0, spot(panel, 0));
  await fingers.move(0, { x: 600, y: 450 });
  await expect
    .poll(() =>
      prints(panel)
        .first()
        .evaluate((print) => print.getBoundingClientRect().x),
    )
    .toBeCloseTo(600, 0);
  await expect(prints(panel).first()).toHaveAccessibleName('Player 1');

  // The browser's protocol cancels all touches or none, so one finger's cancel is sent as its event.
  await panel.evaluate(() =>
    addEventListener(
      'pointerdown',
      (event) => setTimeout(() => event.target.dispatchEvent(new PointerEvent('pointercancel', event)), 300),
      { once: true },
    ),
  );
  await fingers.down(3, spot(panel, 3));
  await expect.poll(() => night.traffic(panel).join()).toContain('"voice":"RELEASE"');
  await expect(prints(panel)).toHaveCount(3);
  await fingers.cancelAll();
  await phase(panel, 'SCREENSAVER');
  await expect(panel.getByRole('button', { name: 'POV' })).toHaveCount(2);
});

test('a lone mouse is a bold move, and two fingers start the next draw over its result', async ({ night }) => {
  const panel = await night.panel({ ...SMALL, reducedMotion: 'reduce' });
  await phase(panel, 'SCREENSAVER');
  await expect.poll(() => panel.locator('.ghost').count()).toBeGreaterThanOrEqual(4);
  await expect.poll(() => panel.evaluate(() => document.getAnimations().length)).toBe(0);
  await shot(panel, 'selector-idle-small');
  await panel.mouse.move(120, 240);
  await panel.mouse.down();
  expect((await centre(panel.getByText('BOLD MOVE'))).x).toBeGreaterThan(400);
  await panel.mouse.up();
  await shot(panel, 'selector-bold-small');
  const fingers = await Fingers.on(panel);
  // A fresh result ignores touches, so the fingers try until it lets them in.
  await expect(async () => {
    await fingers.upAll();
    for (const index of [0, 1]) await fingers.down(index, spot(panel, index));
    await expect(prints(panel)).toHaveCount(2, { timeout: 1500 });
  }).toPass();
  await shot(panel, 'selector-two-small');
  await expect(panel.getByText('CHOSEN')).toBeVisible();
  await shot(panel, 'selector-winner-small');
});

test('pulled up over a game, taps draw a turn order that stays as a strip', async ({ night }) => {
  const panel = await night.panel(SMALL);
  await tap(panel, 'POV');
  await tap(panel, 'Menu');
  await shot(panel, 'selector-menu-small');
  for (const name of ['Who goes first?', 'First player', 'Turn order']) await tap(panel, name);
  await expect(panel.getByRole('dialog').getByRole('button', { name: 'Turn order' })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await tap(panel, 'Tap mode');
  await expect(panel.getByText('tap the screen once')).toHaveCount(4);
  await shot(panel, 'selector-modes-small');
  await tap(panel, 'Ready');
  for (const index of [0, 1, 2, 3, 4, 5, 6, 1]) await panel.touchscreen.tap(spot(panel, index).x, spot(panel, index).y);
  await expect(prints(panel)).toHaveCount(6);
  await phase(panel, 'WINNER');
  await expect(panel.getByText('6th')).toBeVisible();
  await shot(panel, 'selector-order-small');
  await tap(panel, 'Done');
  await expect(panel.getByRole('button', { name: 'How to play' })).toBeVisible();
  const projector = await night.projector();
  await expect(projector.getByRole('complementary').getByRole('listitem')).toHaveCount(6);
  await shot(panel, 'selector-strip-small');

  await panel.setViewportSize({ width: 480, height: 800 });
  for (const name of ['Ana', 'Ben']) await addPlayer(panel, name);
  await expect.poll(() => underStrips(panel)).toEqual([]);
  await tap(panel, 'Start as listed');
  await takeCard(panel);
  await expect(panel.getByRole('button', { name: 'Hold to peek' })).toHaveCount(2);
  await expect.poll(() => underStrips(panel)).toEqual([]);
  await shot(panel, 'selector-strip-portrait');

  await (await night.dm()).getByLabel('On the table').selectOption('tabletop');
  // Inside the picture, it is turned and squared with the mat.
  await expect(projector.locator('.picture').getByRole('complementary')).toBeVisible();
  await shot(projector, 'selector-strip-mat');
});

test('the idle panel stays muted, dims after ten minutes, and a hidden tab drops its fingers', async ({ night }) => {
  const panel = await night.panel(SMALL);
  await tap(panel, 'Mute');
  await panel.clock.install();
  await panel.reload();
  await expect(panel.getByRole('button', { name: 'Mute', pressed: true })).toHaveCount(2);
  await panel.clock.fastForward('10:01');
  await expect(panel.locator('.selector')).toHaveClass(/dim/);
  await expect.poll(() => night.traffic(panel).filter((text) => text.includes('"snapshot"')).length).toBeGreaterThan(2);
  await shot(panel, 'selector-dim-small');

  await press(panel, 2);
  await expect(prints(panel)).toHaveCount(2);
  await expect(panel.locator('.selector')).not.toHaveClass(/dim/);
  await panel.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await phase(panel, 'SCREENSAVER');
  expect(night.traffic(panel).join()).not.toContain('"WINNER"');
});

test('a finger that landed on an edge button is in the draw that the others open', async ({ night }) => {
  const panel = await withLongTimer(night);
  const fingers = await Fingers.on(panel);
  await fingers.down(0, await centre(panel.getByRole('button', { name: 'POV' }).first()));
  await fingers.down(1, spot(panel, 1));
  await expect(prints(panel)).toHaveCount(2);
  await fingers.up(0);
  await expect(prints(panel)).toHaveCount(1);
  await fingers.up(1);
  await expect(panel.getByRole('button', { name: 'POV' }).first()).toBeVisible();
});
