import { randomUUID } from 'node:crypto';
import { ROLES } from '../script.ts';
import type { Seat, System } from '../system.ts';
import { startsWith, Wire } from '../wire.ts';
import { startPeer } from './process.ts';

const ENGINE_PING = 0x32;

export async function startSocketIo(): Promise<System> {
  const { port, pids, stop } = await startPeer('socket-io');
  async function openRoom() {
    const code = randomUUID();
    const seats: Seat[] = [];
    for (const role of ROLES) {
      const wire = await connectSocketIo(port, '');
      wire.send(`42${JSON.stringify(['join', code, role])}`);
      await wire.next();
      seats.push({ wire, isView: eventsOn(wire, '42["state"'), decode: (frame) => argumentsOf(frame)[1].state });
    }
    return { seats, send: (message: object) => seats[0]?.wire.send(`42${JSON.stringify(['command', message])}`) };
  }
  return { pids, stop, openRoom };
}

/** Straight to a WebSocket, with no polling first. */
export async function connectSocketIo(port: number, namespace: string): Promise<Wire> {
  const wire = await Wire.open(port, '/socket.io/?EIO=4&transport=websocket');
  await wire.next();
  wire.send(`40${namespace}`);
  await wire.next();
  return wire;
}

export function eventsOn(wire: Wire, viewPrefix: string): Seat['isView'] {
  const prefix = Buffer.from(viewPrefix);
  return (bytes, start, end) => {
    if (startsWith(bytes, start, prefix)) return true;
    if (bytes[start] !== ENGINE_PING) throw new Error(bytes.toString('utf8', start, end));
    wire.send('3');
    return false;
  };
}

export const argumentsOf = (frame: Buffer) => JSON.parse(frame.toString('utf8', frame.indexOf('[')));
