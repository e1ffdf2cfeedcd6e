/** My text with the lines that someone else has changed since `base`, so that neither's work is lost. */
export function mergeLines(base: string, mine: string, theirs: string): string {
  const [before, now] = [base.split('\n'), theirs.split('\n')];
  const kept = mine.split('\n').filter((line) => !line || now.includes(line) || !before.includes(line));
  const added = now.filter((line) => {
    const at = before.indexOf(line);
    if (at >= 0) before.splice(at, 1);
    return at < 0;
  });
  return [...kept, ...added].join('\n');
}
