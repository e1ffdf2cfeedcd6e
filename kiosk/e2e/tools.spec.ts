import type { Page } from '@playwright/test';
import { Fingers } from './support/fingers';
import { expect, shot, test } from './support/night';
import { button, clickSpot, mouseDrag, pixel, playAs, spot, startTabletop, tab, witness } from './support/tabletop';

function tone(name: string, hertz: number) {
  const [rate, samples] = [8000, 8000 * 60];
  const buffer = Buffer.alloc(44 + samples);
  buffer.write('RIFF....WAVEfmt ....................data');
  [
    [4, 36 + samples],
    [16, 16],
    [20, 0x10001],
    [24, rate],
    [28, rate],
    [32, 0x80001],
    [40, samples],
  ].forEach(([at, value]) => buffer.writeUInt32LE(value, at));
  for (let i = 0; i < samples; i++) buffer[44 + i] = 128 + 60 * Math.sin((2 * Math.PI * hertz * i) / rate);
  return { name, mimeType: 'audio/wav', buffer };
}

test('phones, the panel and the laptop measure, place templates, ping and draw', async ({ night }) => {
  const dm = await startTabletop(night);
  await button(dm, '+ Grid').click();
  await dm.getByLabel('Columns').fill('10');
  await dm.getByLabel('Rows').fill('8');
  await button(dm, 'Create').click();
  await button(dm, 'Go live').click();
  await tab(dm, 'Tokens');
  await button(dm, 'Add the party').click();
  const [phone, panel] = await Promise.all([playAs(night, 'Brannoch'), night.panel()]);
  const [thumb, finger] = await Promise.all([Fingers.on(phone), Fingers.on(panel)]);
  const seen = await witness(dm, '.ruler, .ping');

  await thumb.down(0, await spot(phone, 1.5, 6.5));
  await expect.poll(seen).toContain('Ping');
  await thumb.up(0);

  await button(dm, 'Ruler and templates').click();
  await dm.getByLabel('A diagonal step').selectOption('ALTERNATING');
  await button(phone, 'Tools').tap();
  await button(phone, 'Ruler').tap();
  await thumb.drag(await spot(phone, 1.4, 1.4), await spot(phone, 5.6, 5.6));
  await expect.poll(seen).toContain('Ruler: 30 ft');
  await shot(phone, 'tools-ruler');

  await button(panel, 'Tools').first().tap();
  await button(panel, 'Sphere').tap();
  await finger.drag(await spot(panel, 5, 4), await spot(panel, 2, 4));
  await expect(phone.getByText('15 ft sphere')).toBeVisible();
  await expect(phone.getByRole('img', { name: /^Caught/ })).toHaveCount(5);
  await button(dm, 'Cone').click();
  await mouseDrag(dm, await spot(dm, 9, 7), await spot(dm, 6.1, 6));
  await expect(panel.getByText('15 ft cone')).toBeVisible();
  await button(dm, 'Line').click();
  await mouseDrag(dm, await spot(dm, 9, 6), await spot(dm, 6, 6));
  await expect(panel.getByText('15 ft cone')).toContainText('15 ft line');
  await shot(dm, 'tools-dm');

  await expect(button(phone, 'Pen')).toBeHidden();
  await button(dm, 'Draw').click();
  await button(dm, 'Players may draw').click();
  await button(phone, 'Straight').tap();
  await button(phone, 'Red ink').tap();
  await thumb.drag(await spot(phone, 1, 0.5), await spot(phone, 8, 0.5));
  await expect.poll(() => pixel(panel, 4.5, 0.5)).toEqual([211, 47, 47, 255]);
  await mouseDrag(dm, await spot(dm, 0.5, 7.5), await spot(dm, 3.5, 7.5));
  await expect.poll(() => pixel(panel, 2.5, 7.5)).toEqual([28, 20, 12, 255]);
  await shot(phone, 'tools-phone');
  await shot(panel, 'tools-panel');
  await shot(dm, 'tools-draw');

  await button(dm, 'Eraser').click();
  await clickSpot(dm, 7.5, 0.5);
  await expect.poll(() => pixel(panel, 4.5, 0.5)).not.toEqual([211, 47, 47, 255]);
  await button(panel, 'Remove templates').tap();
  await expect(phone.getByRole('img', { name: /^Caught: Brannoch/ })).toBeHidden();
  await expect(phone.getByText('15 ft cone')).toBeVisible();
});

test('sound plays on the chosen screen alone, and a resync does not restart it', async ({ night }) => {
  const dm = await startTabletop(night);
  const panel = await night.panel();
  await button(panel, 'Recentre').first().tap();
  const playing = (page: Page) =>
    page
      .locator('audio')
      .evaluateAll((all: HTMLAudioElement[]) => all.filter((audio) => !audio.paused).map((audio) => audio.currentTime));
  await tab(dm, 'Sound');
  await dm.getByLabel('+ Ambience').setInputFiles([tone('Rain.wav', 220), tone('Wind.wav', 330)]);
  await dm
    .getByLabel('+ Effect')
    .setInputFiles([tone('Gong.wav', 440), { ...tone('Notes.mp3', 1), buffer: Buffer.from('words') }]);
  await expect(dm.getByText('It is not an MP3, AAC, Ogg, WAV, FLAC or WebM')).toBeVisible();

  await button(dm, 'Rain').click();
  await expect.poll(async () => (await playing(panel))[0]).toBeGreaterThan(1);
  await shot(dm, 'tools-sound');
  const [before] = await playing(panel);
  const rain = await panel.locator('audio').elementHandle();
  const snapshots = () => night.traffic(panel).filter((text) => text.includes('"snapshot"')).length;
  await night.daemon.kill();
  await night.daemon.start();
  await expect.poll(snapshots).toBe(2);
  await expect(dm.getByText('nothing will play')).toBeHidden();
  await expect.poll(async () => (await playing(panel))[0]).toBeGreaterThan(before);
  expect(await rain.evaluate((audio: HTMLAudioElement) => audio.isConnected && audio.played.length)).toBe(1);

  await button(dm, 'Wind').click();
  await expect(panel.locator('audio')).toHaveCount(2);
  await expect.poll(() => rain.evaluate((audio: HTMLAudioElement) => audio.paused)).toBe(true);
  await button(dm, 'Gong').click();
  await expect.poll(() => playing(panel)).toHaveLength(2);
  await button(dm, 'Stop the effects').click();
  await expect.poll(() => playing(panel)).toHaveLength(1);
  await expect(dm.locator('audio')).toHaveCount(0);

  await dm.getByLabel('Play on').selectOption('DM');
  await expect.poll(() => playing(dm)).toHaveLength(1);
  await expect.poll(() => playing(panel)).toHaveLength(0);
});
