import { setImmediate as letOthersRun } from 'node:timers/promises';

const ROWS_PER_TURN = 2000;

/** `forEach` for a bank of any size: live games get their turn before each few thousand rows. */
export async function forEachWithoutStalling<Row>(
  rows: readonly Row[],
  act: (row: Row, index: number) => void,
): Promise<void> {
  for (const [index, row] of rows.entries()) {
    if (index % ROWS_PER_TURN === 0) await letOthersRun();
    act(row, index);
  }
}
