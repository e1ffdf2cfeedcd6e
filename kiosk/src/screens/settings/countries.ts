const NAMES = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** Regions that browsers have names for, and radio rules do not. */
const NOT_COUNTRIES = /AC|CP|CQ|DG|EA|EU|EZ|IC|QO|TA|UN|X.|ZZ/;

export function countryName(code: string): string {
  return NAMES.of(code) ?? code;
}

export function initialOf(code: string): string {
  return countryName(code).normalize('NFD').charAt(0);
}

/** Sorted by name. A retired code, such as SU, stands for a current one and is left out. */
export const countries = LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
  .filter((code) => NAMES.of(code) && !NOT_COUNTRIES.test(code) && new Intl.Locale(`und-${code}`).region === code)
  .sort((a, b) => countryName(a).localeCompare(countryName(b)));
