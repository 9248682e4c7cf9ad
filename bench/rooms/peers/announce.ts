import type { AddressInfo, Server } from 'node:net';

/** Tells the benchmark the port. Exiting by itself lets a profiled peer write its profile. */
export function announce(server: Server): void {
  console.log(`localhost:${(server.address() as AddressInfo).port}`);
  process.on('SIGTERM', () => process.exit());
}
