import { expect, shot, test } from './support/night';
import { askFor, button, playAs, startTabletop, token } from './support/tabletop';

test('a phone whose WebSocket hangs plays all the same, and one with no link is told what to try', async ({
  night,
}) => {
  await startTabletop(night);
  const phone = await night.phone({ viewport: { width: 320, height: 568 } });
  let sockets = 0;
  await phone.routeWebSocket('**/ws', () => void sockets++);
  await phone.reload();
  await askFor(phone, 'Oren');
  await expect(token(phone, 'Oren')).toBeVisible();
  await phone.reload();
  await expect(token(phone, 'Oren')).toBeVisible();
  expect(sockets).toBeLessThanOrEqual(1);

  await phone.evaluate(() => (navigator.audioSession = { type: 'auto' }));
  await button(phone, 'This phone').tap();
  expect(await phone.evaluate(() => navigator.audioSession.type)).toBe('playback');
  await phone.getByRole('switch', { name: 'Sound' }).uncheck();
  expect(await phone.evaluate(() => navigator.audioSession.type)).toBe('ambient');
  await phone.getByRole('switch', { name: 'Keep my screen on' }).check();
  await shot(phone, 'phone-options');

  await button(phone, 'Close').tap();
  await phone.evaluate(() => {
    window.played = 0;
    HTMLVideoElement.prototype.play = async () => void window.played++;
    document.dispatchEvent(new Event('visibilitychange'));
  });
  for (const name of ['This phone', 'Close']) await button(phone, name).tap();
  expect(await phone.evaluate(() => window.played), 'the first tap after coming back keeps the screen on').toBe(1);

  const otherTab = await phone.context().newPage();
  await Promise.all([otherTab.waitForEvent('websocket'), otherTab.goto(phone.url())]);
  await otherTab.close();

  await night.cut(phone);
  await expect(phone.getByText('turn off mobile data')).toBeVisible();
});

test('a player whose browser has forgotten everything is back after one approval', async ({ night }) => {
  const dm = await startTabletop(night);
  const phone = await playAs(night, 'Oren');
  await phone.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await phone.reload();
  await askFor(phone, 'Oren');
  await button(dm, 'Hand over').click();
  await expect(token(phone, 'Oren')).toHaveClass(/own/);
});
