import { connect, type Socket } from 'node:net';

const TEXT = 1;
export const BINARY = 2;
const CLOSE = 8;
const PING = 9;
const PONG = 10;

const shared = Buffer.allocUnsafe(256 * 1024);

/** The bytes are valid only during the call. */
export type OnMessage = (bytes: Buffer, start: number, end: number) => void;

/**
 * The least that a WebSocket client can be. The load generator shares the machine with the server, so it neither
 * copies nor decodes what it receives, and costs every system the same.
 */
export class Wire {
  onMessage: OnMessage = (bytes, start, end) => this.keep(Buffer.from(bytes.subarray(start, end)));
  private readonly socket: Socket;
  private readonly inbox: Buffer[] = [];
  private wake: (() => void) | undefined;
  private rest: Buffer | undefined;
  private isUpgraded = false;

  private constructor(port: number, onUpgrade: () => void) {
    const callback = (length: number): boolean => {
      const fresh = this.rest ? Buffer.concat([this.rest, shared.subarray(0, length)]) : shared;
      const end = this.rest ? fresh.length : length;
      const used = this.isUpgraded ? this.readFrames(fresh, 0, end) : this.readUpgrade(fresh, end, onUpgrade);
      this.rest = used < end ? Buffer.from(fresh.subarray(used, end)) : undefined;
      return true;
    };
    this.socket = connect({ host: '127.0.0.1', port, noDelay: true, onread: { buffer: shared, callback } });
    this.socket.on('end', () => {
      throw new Error('The server closed a socket');
    });
  }

  static open(port: number, path: string, headers = ''): Promise<Wire> {
    return new Promise((resolve) => {
      const wire: Wire = new Wire(port, () => resolve(wire));
      wire.socket.write(
        `GET ${path} HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n${headers}` +
          'Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: c29icmVtZXNhLWJlbmNoIQ==\r\n\r\n',
      );
    });
  }

  /** The mask is all zeros, which leaves the payload as it is. */
  send(payload: string | Uint8Array, opcode = TEXT): void {
    const bytes = typeof payload === 'string' ? Buffer.from(payload) : payload;
    const headerLength = bytes.length < 126 ? 6 : 8;
    const frame = Buffer.allocUnsafe(headerLength + bytes.length).fill(0, 0, headerLength);
    frame[0] = 0x80 | opcode;
    frame[1] = 0x80 | Math.min(bytes.length, 126);
    if (headerLength === 8) frame.writeUInt16BE(bytes.length, 2);
    frame.set(bytes, headerLength);
    this.socket.write(frame);
  }

  /** The next message, for handshakes: until `onMessage` is replaced. */
  async next(): Promise<Buffer> {
    while (this.inbox.length === 0) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    return this.inbox.shift() as Buffer;
  }

  close(): void {
    this.socket.destroy();
  }

  private keep(message: Buffer): void {
    this.inbox.push(message);
    this.wake?.();
  }

  private readUpgrade(bytes: Buffer, end: number, onUpgrade: () => void): number {
    const headEnd = bytes.subarray(0, end).indexOf('\r\n\r\n');
    if (headEnd < 0) return 0;
    if (bytes.toString('latin1', 9, 12) !== '101') throw new Error(bytes.toString('utf8', 0, end));
    this.isUpgraded = true;
    onUpgrade();
    return this.readFrames(bytes, headEnd + 4, end);
  }

  /** Returns where the first incomplete frame starts. No frame here reaches 64 kB. */
  private readFrames(bytes: Buffer, from: number, end: number): number {
    let at = from;
    while (end - at >= 2) {
      const short = bytes[at + 1] as number;
      if (short === 127) throw new Error('A frame of 64 kB or more');
      const start = at + (short === 126 ? 4 : 2);
      const stop = start + (short === 126 && start <= end ? bytes.readUInt16BE(at + 2) : short);
      if (stop > end) break;
      const opcode = (bytes[at] as number) & 15;
      if (opcode === PING) this.send(bytes.subarray(start, stop), PONG);
      else if (opcode !== CLOSE) this.onMessage(bytes, start, stop);
      at = stop;
    }
    return at;
  }
}

export function startsWith(bytes: Buffer, start: number, prefix: Buffer): boolean {
  for (let index = 0; index < prefix.length; index++) if (bytes[start + index] !== prefix[index]) return false;
  return true;
}
