import { micromark } from 'micromark';

/** The box has no internet, so links and pictures stay as they were typed, like raw HTML. */
const LEFT_AS_TEXT = ['htmlFlow', 'htmlText', 'labelStartImage', 'labelStartLink', 'autolink', 'definition'];

/** A note as elements of a document that is never shown. */
export function parse(text: string): ChildNode[] {
  const html = micromark(text, { extensions: [{ disable: { null: LEFT_AS_TEXT } }] });
  return [...new DOMParser().parseFromString(html, 'text/html').body.childNodes];
}

/** A quoted block's words, in the lines and paragraphs that the DM sees. */
export function spoken(quote: Element): string {
  return [...quote.children].map((block) => block.textContent.trim()).join('\n\n');
}
