import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

export const JAR = resolve(import.meta.dirname, '../../../appliance/target/centerpiece.jar');
export const START_CACHE = resolve(import.meta.dirname, '../../target/start.aot');
/** Java before 25 has no start-up cache, and ignores its options. */
export const JVM_FLAGS = [
  `@${resolve(import.meta.dirname, '../../../systemd/jvm.options')}`,
  '-XX:+IgnoreUnrecognizedVMOptions',
];
export const JAVA = process.env.JAVA_HOME
  ? join(process.env.JAVA_HOME, 'bin/java')
  : execSync('command -v java', { encoding: 'utf8' }).trim();

/** The packaged jar on a free loopback port, run from an empty folder with data of its own. */
export class Daemon {
  folder = mkdtempSync(join(tmpdir(), 'centerpiece-'));
  data = join(this.folder, 'data');
  links: Record<string, string> = {};
  log = '';
  port = 0;
  process;

  async start(options: string[] = [], env = process.env) {
    const flags = [...JVM_FLAGS, `-XX:AOTCache=${START_CACHE}`, `-Djava.io.tmpdir=${this.folder}`];
    const serve = ['serve', '--bind', '127.0.0.1', '--port', String(this.port), '--data', this.data];
    serve.push('--machine', this.folder, ...options);
    this.process = spawn(JAVA, [...flags, '-jar', JAR, ...serve], { cwd: this.folder, env, detached: true });
    this.process.stderr.on('data', (text) => (this.log += text));
    for await (const line of createInterface(this.process.stdout)) {
      const [name, link] = line.split(': ');
      this.links[name] = link;
      if (name === 'Projector') {
        this.port = Number(new URL(link).port);
        return;
      }
    }
    throw new Error(`The daemon did not start: ${this.log}`);
  }

  /** As close as a test gets to pulling the plug. It ends the whole process group, or libvips would go on writing tiles. */
  async kill() {
    if (this.process.exitCode !== null || this.process.signalCode !== null) return;
    process.kill(-this.process.pid, 'SIGKILL');
    await once(this.process, 'exit');
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
