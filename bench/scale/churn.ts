import { rmSync } from 'node:fs';
import { makeTemporaryFolder } from '../../test/support/server.ts';
import { Table } from '../rooms/load.ts';
import { printHeader, printRow } from '../rooms/report.ts';
import { get } from '../rooms/systems/process.ts';
import { AS_HOST, openRoom, startNode } from '../rooms/systems/sobremesa.ts';
import { memoryMb } from '../rooms/usage.ts';

const AT_ONCE = 20;
const COMMANDS_PER_GAME = 9;
const READINGS = 12;

/** Opens rooms of four sockets, plays a little and closes them, as fast as the server goes, and watches its memory. */
export async function churn(rooms: number): Promise<void> {
  const dataDir = makeTemporaryFolder();
  const { port, pids, stop } = await startNode(dataDir);
  const startedAt = performance.now();
  printHeader(['Rooms closed', 'Seconds', 'Rooms in memory', 'Heap, MB', 'Memory, MB']);
  for (let reading = 1, closed = 0; reading <= READINGS; reading++) {
    for (; closed < (rooms * reading) / READINGS; closed += AT_ONCE) {
      await Promise.all(Array.from({ length: AT_ONCE }, () => playAndLeave(port)));
    }
    const metrics = await get(port, '/metrics', AS_HOST);
    const metric = (name: string) => Number(metrics.match(new RegExp(`^${name} (\\S+)`, 'm'))?.[1]);
    const seconds = (performance.now() - startedAt) / 1000;
    const heapMb = metric('nodejs_heap_size_used_bytes') / 2 ** 20;
    printRow([closed, seconds, metric('sobremesa_rooms_loaded'), heapMb, memoryMb(pids)].map(Math.round));
  }
  await stop();
  rmSync(dataDir, { recursive: true });
}

async function playAndLeave(port: number): Promise<void> {
  const table = new Table(await openRoom(port, port), false);
  await new Promise<void>((resolve) => {
    table.onDone = () => (table.done < COMMANDS_PER_GAME ? table.send() : resolve());
    table.send();
  });
  table.close();
}
