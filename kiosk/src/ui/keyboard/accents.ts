/** Acute, grave, circumflex, diaeresis, tilde, then the rarer ones, and last the two marks that voice kana. */
const MARKS =
  '\u0301\u0300\u0302\u0308\u0303\u030a\u0327\u030c\u0328\u0304\u0306\u0307\u030b\u0326\u0323\u0309\u031b\u3099\u309a';

/** Relatives that Unicode does not write as a letter and a mark. */
const RELATIVES: Record<string, string> = {
  a: 'æ',
  A: 'Æ',
  d: 'đð',
  D: 'ĐÐ',
  e: 'ə',
  E: 'Ə',
  h: 'ħ',
  H: 'Ħ',
  i: 'ı',
  l: 'łŀ',
  L: 'ŁĿ',
  n: 'ŋ',
  N: 'Ŋ',
  o: 'øœ',
  O: 'ØŒ',
  s: 'ß',
  t: 'þŧ',
  T: 'ÞŦ',
  $: '£€¥',
  '?': '¿',
  '!': '¡',
};

/** What a letter can become with one more accent. Asking again gives the letters that have two, as in Vietnamese. */
export function accentsOf(letter: string): string[] {
  const accented = letter ? [...MARKS].map((mark) => (letter + mark).normalize()) : [];
  return [...accented.filter((composed) => composed.length === 1), ...(RELATIVES[letter] ?? '')];
}
