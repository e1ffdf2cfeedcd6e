import { micromark } from 'micromark';

/** The box has no internet, so links and pictures stay as they were typed, like raw HTML. */
const LEFT_AS_TEXT = ['htmlFlow', 'htmlText', 'labelStartImage', 'labelStartLink', 'autolink', 'definition'];
/** The marks of lists and quotes that open a line. */
const OPENING = /[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t]|$))/gy;
const RULE = /^[ \t]*([-*])(?:[ \t]*\1){2,}[ \t]*$/;
/** The parser's time goes with the square of both. Marks beyond them stay as text. */
const DEEPEST = 8;
const MOST_STRESSES = 300;

/** Markdown would draw a line that follows a quote into it, and the DM's private words would be read aloud. */
function tamed(text: string): string {
  let quoting = false;
  let stresses = 0;
  const lines = text.split(/\r\n?|\n/).map((typed) => {
    const line = RULE.test(typed) ? typed.replace(/[-*].*/, (rule) => rule.slice(0, 20)) : typed;
    const marks = line.match(OPENING) ?? [];
    const opening = marks.slice(0, DEEPEST).join('');
    const leavesQuote = quoting && line.trim() !== '';
    quoting = opening.includes('>');
    if (line.length === opening.length || RULE.test(line)) stresses = 0;
    let rest = line.slice(opening.length);
    if (marks.length > DEEPEST && !RULE.test(line)) rest = rest.replace(/[-+*>.)]/, '\\$&');
    rest = rest.replace(/\\.|[*_`]/g, (mark) => (mark.length === 1 && ++stresses > MOST_STRESSES ? `\\${mark}` : mark));
    return (leavesQuote && !quoting ? '\n' : '') + opening + rest;
  });
  return lines.join('\n');
}

export function toHtml(text: string): string {
  return micromark(tamed(text), { extensions: [{ disable: { null: LEFT_AS_TEXT } }] });
}

/** A note as elements of a document that is never shown. */
export function parse(text: string): ChildNode[] {
  return [...new DOMParser().parseFromString(toHtml(text), 'text/html').body.childNodes];
}

function listed(list: Element): string {
  const first = Number(list.getAttribute('start') ?? 1);
  return [...list.children]
    .map((item, i) => `${list.matches('ol') ? `${first + i}.` : '•'} ${blocksOf(item).join('\n')}`)
    .join('\n');
}

/** A tight list's item holds its words bare, with no paragraph round them. */
function blocksOf(holder: Element): string[] {
  const blocks = [''];
  for (const node of holder.childNodes) {
    const block = node instanceof Element && !node.matches('em, strong, code, br') ? node : null;
    if (block) blocks.push(block.matches('ol, ul') ? listed(block) : spoken(block), '');
    else blocks[blocks.length - 1] += node.textContent ?? '';
  }
  return blocks.map((words) => words.trim()).filter(Boolean);
}

/** A quoted block's words, in the lines, paragraphs and lists that the DM sees. */
export function spoken(quote: Element): string {
  return blocksOf(quote).join('\n\n');
}
