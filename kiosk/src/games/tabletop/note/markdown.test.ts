import { expect, test } from 'vitest';
import { toHtml } from './markdown';

/** The deepest that any element lies. */
function depth(html: string): number {
  let [now, most] = [0, 0];
  for (const [, closes] of html.matchAll(/<(\/?)\w+[^>/]*>/g)) most = Math.max(most, (now += closes ? -1 : 1));
  return most;
}

test('a line without its own > is never part of a quote', () => {
  for (const quote of [
    '> Cold air',
    '>Cold air',
    '> > Cold air',
    '> - Cold air',
    '- > Cold air',
    '1. a\n   > Cold air',
  ])
    for (const line of ['SECRET', '  SECRET', '      SECRET', '**SECRET**', '2. SECRET', '3 > SECRET', '-> SECRET'])
      for (const end of ['\n', '\r\n', '\r']) {
        const html = toHtml(quote + end + line);
        expect(html.indexOf('SECRET'), html).toBeGreaterThan(html.lastIndexOf('</blockquote>'));
      }
  expect(toHtml('> Cold\n> air')).toBe('<blockquote>\n<p>Cold\nair</p>\n</blockquote>');
});

test('marks nest only so deep, and the words behind them are kept', () => {
  for (const mark of ['- ', '>', '1. ', '> - ', '* ']) {
    const html = toHtml(`${mark.repeat(2400)}end`);
    expect(depth(html)).toBeLessThan(20);
    expect(html).toContain('end');
  }
  expect(depth(toHtml(`${'*'.repeat(4900)}end${'*'.repeat(4900)}`))).toBe(1);
  expect(toHtml('- '.repeat(5000))).toBe('<hr />');
  expect(toHtml('- a\n  - **b**')).toContain('<li><strong>b</strong></li>');
});
