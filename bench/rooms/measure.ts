import { setTimeout as sleep } from 'node:timers/promises';
import { atPace, countDone, flatOut, Table } from './load.ts';
import type { System } from './system.ts';
import { cpuMs, memoryMb } from './usage.ts';

const OPENED_AT_ONCE = 20;
const RECORD_ONE_IN = 50;
const WARM_UP_MS = 3000;
/** Several times the pace of a real rosco, whose clues take seconds to read out. */
const HUMAN_PACE_MS = 2000;

export interface Plan {
  rooms: number;
  flatOutMs: number;
  pacedMs: number;
}

export type Figures = Awaited<ReturnType<typeof measure>>;

export async function measure(system: System, { rooms, flatOutMs, pacedMs }: Plan) {
  const tables = await openTables(system, rooms);
  try {
    const throughput = await flatOut(tables, () => sample(system, tables, flatOutMs));
    await atPace(tables, HUMAN_PACE_MS, Math.min(pacedMs, WARM_UP_MS));
    const latenciesMs = await atPace(tables, HUMAN_PACE_MS, pacedMs);
    const percentile = (share: number) => latenciesMs[Math.floor(latenciesMs.length * share)] ?? Number.NaN;
    const viewsChecked = tables.reduce((sum, table) => sum + table.check(), 0);
    return { ...throughput, p50Ms: percentile(0.5), p99Ms: percentile(0.99), viewsChecked };
  } finally {
    for (const table of tables) table.close();
  }
}

/** A room gets its table at once, since that is what answers a peer's pings while the rest are opened. */
async function openTables(system: System, count: number): Promise<Table[]> {
  const tables: Table[] = [];
  while (tables.length < count) {
    const size = Math.min(OPENED_AT_ONCE, count - tables.length);
    const rooms = await Promise.all(Array.from({ length: size }, () => system.openRoom()));
    for (const room of rooms) tables.push(new Table(room, tables.length % RECORD_ONE_IN === 0));
  }
  return tables;
}

async function sample({ pids }: System, tables: Table[], durationMs: number) {
  const read = () => ({ at: performance.now(), done: countDone(tables), cpu: cpuMs(pids), own: process.cpuUsage() });
  await sleep(WARM_UP_MS);
  const before = read();
  await sleep(durationMs);
  const after = read();
  const commands = after.done - before.done;
  const { user, system } = process.cpuUsage(before.own);
  return {
    commandsPerSecond: (commands * 1000) / (after.at - before.at),
    cpuMicros: ((after.cpu - before.cpu) * 1000) / commands,
    generatorMicros: (user + system) / commands,
    memoryMb: memoryMb(pids),
  };
}
