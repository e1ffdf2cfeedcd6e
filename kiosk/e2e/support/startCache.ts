import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { JAR, JAVA, JVM_FLAGS, START_CACHE } from './daemon';

/** Makes Java's start-up cache for the jar, as the box does, which saves each test's daemon most of its start. */
export default function makeStartCache() {
  if ((statSync(START_CACHE, { throwIfNoEntry: false })?.mtimeMs ?? 0) > statSync(JAR).mtimeMs) return;
  rmSync(START_CACHE, { force: true });
  mkdirSync(dirname(START_CACHE), { recursive: true });
  execFileSync(JAVA, [...JVM_FLAGS, `-XX:AOTCacheOutput=${START_CACHE}`, '-jar', JAR, 'warm-up'], { stdio: 'pipe' });
}
