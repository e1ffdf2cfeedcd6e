import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { becomeBox, openKiosk, put, release, restartBox } from './support/box';
import { JAR, JAVA } from './support/daemon';
import { Fingers } from './support/fingers';
import { expect, shot, test, type Night } from './support/night';

const SMALL = { width: 800, height: 480 };
const LARGE = { width: 1280, height: 800 };
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();
const open = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click();

async function openBox(night: Night, viewport: typeof SMALL) {
  await becomeBox(night);
  const panel = await openKiosk(night, 'panel', { viewport, hasTouch: true });
  await press(panel, 'N');
  await press(panel, 'Norway');
  const dm = await night.dm({ viewport: { width: 1366, height: 768 } });
  await press(dm, 'Settings');
  return { panel, dm };
}

async function openSettings(panel: Page, tab: string) {
  await panel.getByRole('button', { name: 'Menu' }).first().click();
  await press(panel, 'Settings');
  await open(panel, tab);
}

test('an update is uploaded by the DM, confirmed on the panel, and vouched for by its page', async ({ night }) => {
  const { daemon } = night;
  release(night, 'usr/share/centerpiece/centerpiece.jar', '0.1.0');
  const { panel, dm } = await openBox(night, SMALL);
  const [file, prompt] = [dm.getByLabel('Update: file'), panel.getByRole('dialog', { name: 'Update the box?' })];
  await open(dm, 'Update');
  await expect(dm.getByText(/runs version \d+\.\d+\.\d+/)).toBeVisible();
  await file.setInputFiles(release(night, 'old.jar', '0.0.1'));
  await expect(dm.getByRole('alert')).toContainText('older');
  await shot(dm, 'update-refused');

  const next = release(night, 'next.jar', '90.0.0');
  await file.setInputFiles(next);
  await expect(prompt).toContainText('90.0.0');
  for (const page of [panel, dm]) await expect(page.getByText('cannot tell who made the file')).toBeVisible();
  await shot(dm, 'update-offered');
  await press(dm, 'Cancel');
  await expect(prompt).toHaveCount(0);
  await file.setInputFiles(next);
  await press(panel, 'Not now');
  await file.setInputFiles(next);
  await prompt.getByRole('button', { name: 'Update' }).click();
  await expect(prompt).toContainText('keep holding');
  await shot(panel, 'update-prompt');

  const fingers = await Fingers.on(panel);
  await fingers.hold(prompt.getByRole('button', { name: 'Update' }), () => expect(prompt).toHaveCount(0));
  await expect.poll(() => daemon.process.exitCode).not.toBeNull();
  expect(readFileSync(join(daemon.data, 'update/90.0.0.confirmed'))).toEqual(readFileSync(next));
  for (const page of [panel, dm]) await expect(page.getByText('Installing version 90.0.0')).toBeVisible();
  await shot(panel, 'update-installing');
  await shot(dm, 'update-installing-dm');

  // What the package's script does around a trial, which UpdateTest and the virtual box run for real.
  const marker = put(night, 'data/on-trial', '');
  await restartBox(daemon);
  await expect.poll(() => existsSync(join(daemon.data, 'healthy'))).toBe(true);
  rmSync(marker);
  put(night, 'data/update/outcome', '90.0.0 late\n');
  await restartBox(daemon);
  await expect(panel.getByText('The box is back on version').first()).toBeVisible();
  await expect(panel.getByRole('dialog')).toHaveCount(0);
  await expect(dm.getByRole('tabpanel', { name: 'Update' })).toContainText('did not come up');
  await shot(panel, 'update-went-back');
});

test('a box with a key refuses a forged update, and says that a signed one is its makers’', async ({ night }) => {
  const run = (...words: string[]) => execFileSync(JAVA, ['-jar', JAR, ...words], { cwd: night.daemon.folder });
  const keys = 'usr/share/centerpiece/keys';
  release(night, 'usr/share/centerpiece/centerpiece.jar', '0.1.0');
  release(night, 'next.jar', '90.0.0');
  put(night, `${keys}/README`, '');
  run('make-key', 'ours.key', `${keys}/ours.pem`);
  run('make-key', 'forger.key', 'forger.pem');
  run('sign', '--key', 'ours.key', '--public-keys', keys, 'next.jar', 'signed.jar');
  run('sign', '--key', 'forger.key', 'next.jar', 'forged.jar');
  expect(() => run('sign', '--key', 'forger.key', '--public-keys', keys, 'next.jar', 'never.jar')).toThrow(
    'public half',
  );
  const { panel, dm } = await openBox(night, SMALL);
  await open(dm, 'Update');
  await dm.getByLabel('Update: file').setInputFiles(join(night.daemon.folder, 'forged.jar'));
  await expect(dm.getByRole('alert')).toContainText('not signed by this box');
  await expect(panel.getByRole('dialog')).toHaveCount(0);
  await shot(dm, 'update-forged');
  await dm.getByLabel('Update: file').setInputFiles(join(night.daemon.folder, 'signed.jar'));
  await expect(panel.getByRole('dialog')).toContainText('It is signed by');
});

test('Settings shows the licences of the fonts, the icons and the libraries', async ({ night }) => {
  const { panel } = await openBox(night, SMALL);
  await openSettings(panel, 'Check-up');
  await press(panel, 'Licences');
  await shot(panel, 'licences');
  const notices = {
    figtree: 'SIL OPEN FONT LICENSE',
    'game-icons': 'Delapouite',
    lucide: 'Feather',
    quickselect: 'Agafonkin',
    'asm-tree': 'INRIA',
    'jakarta.servlet': 'Eclipse Public License',
    'The reference': 'Wizards of the Coast',
  };
  await panel.setViewportSize(LARGE);
  for (const [name, words] of Object.entries(notices)) {
    await panel.getByRole('button', { name }).click();
    await expect(panel.locator('pre').filter({ hasText: words })).toHaveCount(1);
  }
  await shot(panel, 'licences-open');
});

test('the check-up shows on the panel and the DM’s page, with a support file', async ({ night }) => {
  put(night, 'run/centerpiece/log', '[ 1.0] kernel: a line of the log\n');
  const { panel, dm } = await openBox(night, LARGE);
  await openSettings(panel, 'Check-up');
  const projector = panel.getByRole('listitem').filter({ hasText: 'projector' });
  await expect(projector).toContainText('Its page is not open');
  await expect(panel.getByRole('listitem').filter({ hasText: 'graphics' })).not.toContainText('has not said');
  await shot(panel, 'check-up');
  await panel.setViewportSize(SMALL);
  await expect(projector).toBeInViewport();
  await shot(panel, 'check-up-small');
  await expect((await night.projector()).getByRole('heading', { name: 'Centerpiece' })).toBeVisible();
  await press(panel, 'Check again');
  await expect(projector).toContainText('Its page is open');

  await open(dm, 'Check-up');
  await expect(dm.getByText('Automatic backups')).toBeVisible();
  await shot(dm, 'check-up-dm');
  const [download] = await Promise.all([dm.waitForEvent('download'), press(dm, 'Support file')]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/ok +saving[^]*a line of the log/);
});

test('a USB stick takes a backup from the DM’s page, and gives it back on the panel', async ({ night }) => {
  put(night, 'disks.json', '{"blockdevices":[]}');
  const { panel, dm } = await openBox(night, SMALL);
  await open(dm, 'Backup');
  await press(dm, 'Back up to the stick');
  await expect(dm.getByRole('alert')).toContainText('No USB stick');

  put(night, 'disks.json', '{"blockdevices":[{"name":"sda","tran":"usb","size":9,"fstype":"vfat"}]}');
  put(night, `run/centerpiece/stick/<i>${'a long name '.repeat(12)}.centerpiece`, 'no');
  await dm.getByRole('button', { name: 'Back up to the stick' }).dblclick();
  await expect(panel.getByText(/box-backup-001.*safe to pull/).first()).toBeVisible();
  await shot(panel, 'stick-safe');
  await shot(dm, 'stick-dm');
  await panel.getByRole('button', { name: 'OK' }).first().click();

  await openSettings(panel, 'Backup');
  await expect(panel.getByText('There is no PIN yet')).toBeVisible();
  await open(dm, 'Access');
  await dm.getByLabel('New PIN').fill('2468');
  await press(dm, 'Set PIN');
  for (const key of ['Enter the PIN', '2', '4', '6', '8', 'Unlock', 'Restore from the stick']) await press(panel, key);
  const backups = panel.getByRole('group', { name: 'Backups on the stick' }).getByRole('button');
  await expect(backups).toHaveText([/box-backup-001/, /<i>a long name/]);
  await shot(panel, 'stick-list');
  await backups.last().click();
  await press(panel, 'Cancel');
  await press(panel, 'Restore from the stick');
  await backups.first().click();
  await shot(panel, 'stick-restore');
  const fingers = await Fingers.on(panel);
  await fingers.hold(panel.getByRole('button', { name: 'Restore' }), () =>
    expect(panel.getByText(/Restored box-backup-001/).first()).toBeVisible(),
  );
  await expect(panel.getByRole('button', { name: 'Enter the PIN' })).toBeVisible();
  await shot(panel, 'stick-restored');
});

test('the splash says why the daemon cannot start, and leaves when it does', async ({ night }) => {
  await night.daemon.kill();
  const panel = await openKiosk(night, 'panel', { viewport: SMALL });
  await expect(panel).toHaveTitle(/^loading/);
  await expect(panel.getByRole('heading')).toBeHidden();
  const trouble = { why: 'The memory card is <b>full</b>.', advice: 'Write the newest image to a larger card.' };
  put(night, 'trouble.js', `window.trouble = ${JSON.stringify(trouble)};`);
  await expect(panel.getByText(trouble.why)).toBeInViewport();
  await expect(panel.getByText(trouble.advice)).toBeInViewport();
  await shot(panel, 'cannot-start');
  await night.daemon.start();
  await expect(panel.getByRole('button', { name: 'Menu' }).first()).toBeVisible();
});
