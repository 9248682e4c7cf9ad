import { setTimeout as sleep } from 'node:timers/promises';
import { outline, ROLES, script } from './script.ts';
import type { OpenRoom } from './system.ts';

const DRAIN_MS = 60_000;

/** One room under load. A command is done when the last of its four screens has the view. */
export class Table {
  sent = 0;
  done = 0;
  onDone = (): void => {};
  private readonly received = ROLES.map(() => 0);
  private readonly recorded = ROLES.map((): Buffer[] => []);

  constructor(
    private readonly room: OpenRoom,
    isRecorded: boolean,
  ) {
    for (const [screen, seat] of room.seats.entries()) {
      seat.wire.onMessage = (bytes, start, end) => {
        if (!seat.isView(bytes, start, end)) return;
        if (isRecorded) this.recorded[screen]?.push(Buffer.from(bytes.subarray(start, end)));
        this.count(screen);
      };
    }
  }

  send(): void {
    this.room.send(script.messageAt(this.sent), this.sent);
    this.sent += 1;
  }

  /** Compares each recorded view with what the rules give. Returns how many there were. */
  check(): number {
    for (const [screen, role] of ROLES.entries()) {
      for (const [index, frame] of this.recorded[screen]?.entries() ?? []) {
        const view = this.room.seats[screen]?.decode(frame);
        const [shown, wanted] = [view && outline(view), script.outlineAt(index, role)];
        if (shown !== wanted) throw new Error(`After command ${index}, ${role} shows\n${shown}\nand not\n${wanted}`);
      }
    }
    return this.recorded.flat().length;
  }

  close(): void {
    for (const { wire } of this.room.seats) wire.close();
  }

  private count(screen: number): void {
    const count = (this.received[screen] ?? 0) + 1;
    if (count > this.sent) throw new Error('A view arrived that no command caused');
    this.received[screen] = count;
    if (this.received.some((other) => other < count)) return;
    this.done = count;
    this.onDone();
  }
}

export const countDone = (tables: Table[]): number => tables.reduce((sum, { done }) => sum + done, 0);

/** Closed loop: every room sends its next command as soon as the last is done, until `during` settles. */
export async function flatOut<Result>(tables: Table[], during: () => Promise<Result>): Promise<Result> {
  for (const table of tables) {
    table.onDone = () => table.send();
    table.send();
  }
  const result = await during();
  for (const table of tables) table.onDone = () => {};
  await drain(tables);
  return result;
}

/**
 * Open loop: commands fall due at random moments, one per room every `everyMs` on average. Each is timed from when
 * it was due, so a stall counts against every command that it holds up. Returns the sorted latencies.
 */
export async function atPace(tables: Table[], everyMs: number, durationMs: number): Promise<number[]> {
  const latenciesMs: number[] = [];
  const waiting = tables.map((table) => {
    const dueTimes: number[] = [];
    table.onDone = () => {
      latenciesMs.push(performance.now() - (dueTimes.shift() ?? 0));
      if (dueTimes.length > 0) table.send();
    };
    return dueTimes;
  });
  const endsAt = performance.now() + durationMs;
  for (let dueAt = performance.now(), turn = 0; dueAt < endsAt; turn = (turn + 1) % tables.length) {
    while (dueAt > performance.now()) await sleep(1);
    if (waiting[turn]?.push(dueAt) === 1) tables[turn]?.send();
    dueAt -= (Math.log(1 - Math.random()) * everyMs) / tables.length;
  }
  await drain(tables);
  return latenciesMs.sort((a, b) => a - b);
}

async function drain(tables: Table[]): Promise<void> {
  const givesUpAt = performance.now() + DRAIN_MS;
  while (tables.some(({ sent, done }) => done < sent)) {
    if (performance.now() > givesUpAt) throw new Error('A command never reached all four screens');
    await sleep(10);
  }
}
