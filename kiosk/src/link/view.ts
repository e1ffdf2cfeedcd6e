import { SvelteMap } from 'svelte/reactivity';
import { detached } from './detached.svelte';
import type { GroupKey, SingleKey, Views } from './messages';

/** This screen's view. Reads are reactive in Svelte, entry by entry; plain code can listen with `onChange`. */
export class View {
  private readonly entries = new Map<string, unknown>();
  private readonly groups = new Map<string, SvelteMap<string, unknown>>();
  private readonly listeners = new Set<(keys: string[]) => void>();

  get<K extends SingleKey>(key: K): Views[K] | undefined;
  get<K extends GroupKey>(group: K, id: string | null | undefined): Views[K] | undefined;
  get(key: string, id?: string | null): unknown {
    return key.endsWith('/') ? this.group(key).get(id ?? '') : this.group('').get(key);
  }

  /** In no particular order. */
  all<K extends GroupKey>(group: K): Views[K][] {
    return [...this.byId(group).values()];
  }

  byId<K extends GroupKey>(group: K): ReadonlyMap<string, Views[K]> {
    return this.group(group) as unknown as ReadonlyMap<string, Views[K]>;
  }

  /** Hears which keys were set or removed. Returns the way to stop. */
  onChange(listener: (keys: string[]) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Entries that a snapshot repeats keep their identity, so a resync redraws nothing. */
  replace(view: Record<string, unknown>): void {
    const changed = Object.entries(view).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(this.entries.get(key)),
    );
    this.patch(
      Object.fromEntries(changed),
      [...this.entries.keys()].filter((key) => !(key in view)),
    );
  }

  patch(set: Record<string, unknown>, remove: string[]): void {
    for (const [key, value] of Object.entries(set)) {
      const [group, id] = this.locate(key);
      this.entries.set(key, value);
      group.set(id, value);
    }
    for (const key of remove) {
      const [group, id] = this.locate(key);
      this.entries.delete(key);
      group.delete(id);
    }
    const keys = [...Object.keys(set), ...remove];
    for (const listener of this.listeners) listener(keys);
  }

  private locate(key: string): [SvelteMap<string, unknown>, string] {
    const cut = key.indexOf('/') + 1;
    return [this.group(key.slice(0, cut)), key.slice(cut)];
  }

  private group(name: string): SvelteMap<string, unknown> {
    let group = this.groups.get(name);
    if (!group) this.groups.set(name, (group = detached(() => new SvelteMap())));
    return group;
  }
}
