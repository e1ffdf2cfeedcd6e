import type { BrowserContextOptions } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { JAVA, type Daemon } from './daemon';
import type { Night } from './night';

const STAND_INS = {
  nmcli: `case "$*" in
    *' up uuid '*) echo "$6" >active ;;
    *device) echo "wlan0:wifi:connected:$(cat active 2>/dev/null):" ;;
  esac`,
  iw: 'echo Station 1; echo Station 2; cat stations 2>/dev/null || true',
  lsblk: 'cat disks.json',
  systemctl: '',
  'systemd-notify': '',
};

export function put({ daemon }: Night, file: string, text: string) {
  const path = join(daemon.folder, file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

export function release(night: Night, file: string, version: string) {
  const manifest = `Implementation-Title: Centerpiece\nImplementation-Version: ${version}\nOldest-Package: 0.1.0\n`;
  const jar = put(night, file, '');
  execFileSync(join(dirname(JAVA), 'jar'), ['cfm', jar, put(night, 'manifest', manifest)]);
  return jar;
}

/** Restarts the daemon as the box. Stand-ins hide every program that it would look after this machine with. */
export async function becomeBox({ daemon }: Night) {
  const programs = join(daemon.folder, 'programs');
  mkdirSync(programs);
  for (const [name, body] of Object.entries(STAND_INS)) {
    writeFileSync(join(programs, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }
  mkdirSync(join(daemon.folder, 'etc/alternatives'), { recursive: true });
  symlinkSync('cyfmac43455-sdio-minimal.bin', join(daemon.folder, 'etc/alternatives/cyfmac43455-sdio.bin'));
  mkdirSync(join(daemon.folder, 'dev/serial/by-id'), { recursive: true });
  writeFileSync(join(daemon.folder, 'dev/serial/by-id/usb-WLED_board'), '');
  return restartBox(daemon);
}

export async function restartBox(daemon: Daemon) {
  const programs = join(daemon.folder, 'programs');
  const withKeys = { ...daemon.links };
  await daemon.kill();
  await daemon.start(['--box'], { PATH: `${programs}:${process.env.PATH}` });
  const printed = daemon.links;
  daemon.links = withKeys;
  return printed;
}

/** The box's own projector. */
export function openWall(night: Night) {
  return openKiosk(night, 'wall', { viewport: { width: 1920, height: 1080 } });
}

/** One of the box's own browsers, which start at the kiosk's splash page. */
export function openKiosk(night: Night, name: 'panel' | 'wall', options: BrowserContextOptions) {
  const { folder, links } = night.daemon;
  const table = new URL(links.Table);
  const splash = readFileSync('../systemd/share/splash.html', 'utf8').replace('http://127.0.0.1', table.origin);
  writeFileSync(join(folder, 'splash.html'), splash);
  writeFileSync(join(folder, 'key.js'), `window.tableKey = '${table.hash.replace('#key=', '')}';`);
  return night.open(`file://${folder}/splash.html#${name}`, options);
}
