/** A cell that begins with a space, in a file whose cells don't, is the rest of a sentence. */
const continuesSentence = (cell: string, column: number) => column > 0 && /^ +\S/.test(cell);

/**
 * Mends rows typed without quotes, such as `abeja,Insecto pequeño, de rayas`. A row is only rejoined when it is
 * wider than the table, and when that brings it to exactly the table's width.
 */
export function createSentenceJoiner(sample: readonly string[][], separator: string): (cells: string[]) => string[] {
  const tightWidth = (cells: string[]) => cells.length - cells.filter(continuesSentence).length;
  const rows = sample.filter((cells) => cells.length > 1);
  const width = rows.map(tightWidth).sort((a, b) => a - b)[Math.floor(rows.length / 2)] ?? 0;
  const hasPlainRows = rows.some((cells) => cells.length === width);
  if (width < 2 || !hasPlainRows || separator === '\t') return (cells) => cells;

  return (cells) => {
    if (cells.length <= width || tightWidth(cells) !== width) return cells;
    const joined: string[] = [];
    for (const [column, cell] of cells.entries()) {
      joined.push(continuesSentence(cell, column) ? `${joined.pop()}${separator}${cell}` : cell);
    }
    return joined;
  };
}
