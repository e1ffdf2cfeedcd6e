/** A stretch of a note's text, which may be something to press. */
export interface Stretch {
  text: string;
  dice?: string;
  page?: Page;
}

/** A creature or a spell that a note can name. */
export interface Page {
  name: string;
  kind: 'creature' | 'spell';
  /** Where a creature's stat block is fetched. */
  path?: string;
}

const DICE = String.raw`\d{0,2}d(?:\d{1,3}|%)(?: ?[+−-] ?(?:\d{0,2}d)?\d{1,3})*`;
const EDGE = String.raw`[\p{L}\p{N}]`;

const keyOf = (name: string): string => name.toLowerCase().replaceAll('’', "'");
const literal = (name: string): string => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replaceAll("'", "['’]");

/** Finds dice and names in plain text. Of two pages with one name, the later wins. */
export class Mentions {
  private readonly pages: Map<string, Page>;
  private readonly pattern: RegExp;

  constructor(pages: Page[]) {
    this.pages = new Map(pages.map((page) => [keyOf(page.name), page]));
    // Longest first, so that "giant rat" is not read as "rat".
    const names = [...this.pages.keys()].sort((a, b) => b.length - a.length).map(literal);
    this.pattern = new RegExp(`(?<!${EDGE})(?:(${DICE})|(${names.join('|') || '(?!)'})s?)(?!${EDGE})`, 'giu');
  }

  /** A spell of one word, such as Light or Fear, is an everyday word too, and counts only when it is `stressed`. */
  split(text: string, stressed: boolean): Stretch[] {
    const stretches: Stretch[] = [];
    let done = 0;
    for (const { 0: found, 1: dice, 2: name = '', index } of text.matchAll(this.pattern)) {
      const page = this.pages.get(keyOf(name));
      if (!dice && (!page || (page.kind === 'spell' && !stressed && !name.includes(' ')))) continue;
      stretches.push(
        { text: text.slice(done, index) },
        dice
          ? { text: found, dice: dice.toLowerCase().replaceAll(' ', '').replaceAll('−', '-') }
          : { text: found, page },
      );
      done = index + found.length;
    }
    return [...stretches, { text: text.slice(done) }].filter((stretch) => stretch.text);
  }
}
