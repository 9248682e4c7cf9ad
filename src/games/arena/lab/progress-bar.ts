const WIDTH = 30;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

interface Screen {
  isTTY?: boolean;
  write(text: string): unknown;
}

interface ProgressBar {
  show(done: number): void;
  clear(): void;
}

/** Draws on a terminal only, so that pipes and logs stay clean. */
export function createProgressBar(screen: Screen, total: number): ProgressBar {
  let drawnAt = Number.NEGATIVE_INFINITY;
  return {
    show(done) {
      if (!screen.isTTY || performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      const bar = '█'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '░');
      screen.write(`${CLEAR_LINE}${bar} ${Math.floor((100 * done) / total)}% ${done}/${total}`);
    },
    clear() {
      if (screen.isTTY) screen.write(CLEAR_LINE);
    },
  };
}
