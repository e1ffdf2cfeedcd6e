import arabic from 'simple-keyboard-layouts/build/layouts/arabic';
import bengali from 'simple-keyboard-layouts/build/layouts/bengali';
import english from 'simple-keyboard-layouts/build/layouts/english';
import farsi from 'simple-keyboard-layouts/build/layouts/farsi';
import french from 'simple-keyboard-layouts/build/layouts/french';
import georgian from 'simple-keyboard-layouts/build/layouts/georgian';
import german from 'simple-keyboard-layouts/build/layouts/german';
import greek from 'simple-keyboard-layouts/build/layouts/greek';
import hebrew from 'simple-keyboard-layouts/build/layouts/hebrew';
import hindi from 'simple-keyboard-layouts/build/layouts/hindi';
import japanese from 'simple-keyboard-layouts/build/layouts/japanese';
import russian from 'simple-keyboard-layouts/build/layouts/russian';
import thai from 'simple-keyboard-layouts/build/layouts/thai';
import turkish from 'simple-keyboard-layouts/build/layouts/turkish';
import ukrainian from 'simple-keyboard-layouts/build/layouts/ukrainian';

/** Each under its name in its own language. */
const LAYOUTS = {
  English: english,
  Français: french,
  Deutsch: german,
  Türkçe: turkish,
  Ελληνικά: greek,
  Русский: russian,
  Українська: ukrainian,
  ქართული: georgian,
  עברית: hebrew,
  العربية: arabic,
  فارسی: farsi,
  हिन्दी: hindi,
  বাংলা: bengali,
  ไทย: thai,
  かな: japanese,
};

export type Language = keyof typeof LAYOUTS;
export const LANGUAGES = Object.keys(LAYOUTS) as Language[];

export const DIGITS = { default: ['1 2 3 4 5', '6 7 8 9 0', '{bksp}'] };

/** A language's keys without those that one line of text has no use for. `capital` is for a name's first letter. */
export function layoutFor(language: Language): Record<'default' | 'shift' | 'capital', string[]> {
  const { default: plain = [], shift = [] } = LAYOUTS[language].layout;
  const trimmed = (rows: string[]): string[] => rows.slice(0, 4).map((row) => row.replace(/\{\w+\}/g, '').trim());
  const capital = (key: string): string => (key.toUpperCase().length === 1 ? key.toUpperCase() : key);
  const foot = '{shift} {language} {space} {bksp}';
  return {
    default: [...trimmed(plain), foot],
    shift: [...trimmed(shift), foot],
    capital: [...trimmed(plain).map((row) => row.replace(/\S/gu, capital)), foot],
  };
}
