export function printRow(cells: unknown[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

/** Starts a Markdown table. */
export function printHeader(titles: string[]): void {
  printRow(titles);
  printRow(titles.map(() => '---'));
}
