import { useMemo, useState } from 'preact/hooks';
import { FEWEST_TO_PLAY } from '../../rules/theme.ts';
import { blankRow } from './draft/rows.ts';
import type { Row, Sheet } from './draft/sheet.ts';
import type { LetterTally } from './draft/summary.ts';
import { type Filter, filterRows, showsOneLetter } from './filter.ts';

const ROWS_PER_PAGE = 25;

interface Listing {
  /** The current page, with the empty boxes first. */
  rows: Row[];
  found: number;
  page: number;
  pages: number;
  turnTo(page: number): void;
  addBlank(): void;
  addedBlank: Row | undefined;
}

interface Position {
  listed: readonly Row[];
  page: number;
  added: Row[];
}

/**
 * Which rows are listed is settled when the filter or `trigger` changes, not on each edit: a row must not leave the
 * screen while it is being typed in, just because it no longer matches.
 */
export function useListing(sheet: Sheet, tally: LetterTally, filter: Filter, trigger: unknown): Listing {
  const { listed, boxes } = useMemo(() => {
    const missing = showsOneLetter(filter) ? Math.max(0, FEWEST_TO_PLAY - tally.active) : 0;
    return { listed: filterRows(sheet, filter), boxes: Array.from({ length: missing }, () => blankRow(tally.letter)) };
  }, [sheet, filter, trigger]);
  const start: Position = { listed, page: 0, added: [] };
  const [last, setPosition] = useState(start);
  const { page, added } = last.listed === listed ? last : start;

  const onPage = listed.slice(page * ROWS_PER_PAGE, (page + 1) * ROWS_PER_PAGE);
  return {
    rows: (page === 0 ? [...added, ...boxes, ...onPage] : onPage).map((row) => sheet.rows.get(row.key) ?? row),
    found: listed.length,
    page,
    pages: Math.ceil(listed.length / ROWS_PER_PAGE),
    turnTo: (wanted) => setPosition({ listed, page: wanted, added }),
    addBlank: () => setPosition({ listed, page: 0, added: [blankRow(tally.letter), ...added] }),
    addedBlank: added[0],
  };
}
