import { plain } from '../../../ui/search';

const CHALLENGE = /\bcr ?(\d[\d/]*)/;

export interface Searchable {
  name: string;
  /** Such as a creature's type or a spell's school. */
  about: string;
  challenge?: string;
}

/** Kept, since every key typed goes through every entry. */
const plainTexts = new WeakMap<Searchable, [name: string, all: string]>();

/** What matches every word, with the closest names first. "cr 2" asks for a challenge, and a plural finds the singular. */
export function ranked<T extends Searchable>(all: T[], typed: string): T[] {
  const challenge = CHALLENGE.exec(plain(typed))?.[1];
  const words = plain(typed)
    .replace(CHALLENGE, '')
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => word.replace(/(...)s$/, '$1'));
  const phrase = words.join(' ');

  function rank(entry: T): number {
    const [name, whole] = plainTexts.get(entry) ?? [plain(entry.name), plain(`${entry.name} ${entry.about}`)];
    plainTexts.set(entry, [name, whole]);
    if ((challenge && entry.challenge !== challenge) || !words.every((word) => whole.includes(word))) return -1;
    return [
      name.replace(/s$/, '') === phrase,
      // The reference calls the ordinary goblin, kobold or gnoll a warrior.
      name.startsWith(phrase) && name.endsWith(' warrior'),
      name.startsWith(phrase),
      words.every((word) => ` ${name}`.includes(` ${word}`)),
      words.every((word) => name.includes(word)),
      true,
    ].indexOf(true);
  }

  return all
    .map((entry) => ({ entry, rank: rank(entry) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}
