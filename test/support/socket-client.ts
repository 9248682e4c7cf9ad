import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';

// biome-ignore lint/suspicious/noExplicitAny: tests read whatever the server sent
export type Frame = any;

/** A screen on `/ws` that keeps every frame it was sent. */
export class SocketClient {
  readonly frames: Frame[] = [];
  private cursor = 0;
  private readonly wakers = new Set<() => void>();

  private constructor(readonly socket: WebSocket) {
    const wake = () => {
      for (const waker of [...this.wakers]) waker();
    };
    socket.on('message', (data) => {
      this.frames.push(JSON.parse(data.toString()));
      wake();
    });
    socket.on('close', wake);
    socket.on('error', () => {});
  }

  static async open(url: string, headers: Record<string, string> = {}): Promise<SocketClient> {
    const client = new SocketClient(new WebSocket(`${url.replace('http', 'ws')}/ws`, { headers }));
    await once(client.socket, 'open');
    return client;
  }

  /** The latest view. */
  get state(): Frame {
    return this.frames.findLast(({ type }) => type === 'state')?.state;
  }

  send(message: unknown): void {
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** The first frame not yet consumed that matches. Consumes it and all before it. */
  async next(matches: (frame: Frame) => unknown = () => true): Promise<Frame> {
    const index = await this.waitFor(this.cursor, matches);
    this.cursor = Math.max(this.cursor, index + 1);
    return this.frames[index];
  }

  /** The latest view, as soon as it matches. */
  async until(matches: (state: Frame) => unknown): Promise<Frame> {
    if (this.state !== undefined && matches(this.state)) return this.state;
    const index = await this.waitFor(this.frames.length, (frame) => frame.type === 'state' && matches(frame.state));
    return this.frames[index].state;
  }

  /** Sends a command with an id, and gives its answer: the state frame with its receipt, or the error frame. */
  async ask(command: Record<string, unknown>): Promise<Frame> {
    const commandId = command.commandId ?? randomUUID();
    const from = this.frames.length;
    this.send({ ...command, commandId });
    const index = await this.waitFor(from, (frame) => (frame.receipt?.commandId ?? frame.commandId) === commandId);
    this.cursor = Math.max(this.cursor, index + 1);
    return this.frames[index];
  }

  close(): void {
    this.socket.terminate();
  }

  private waitFor(from: number, matches: (frame: Frame) => unknown): Promise<number> {
    return new Promise((resolve, reject) => {
      const look = () => {
        const index = this.frames.findIndex((frame, at) => at >= from && matches(frame));
        if (index === -1 && this.socket.readyState !== WebSocket.CLOSED) return;
        this.wakers.delete(look);
        if (index !== -1) resolve(index);
        else reject(new Error(`The socket closed. Its last frame: ${JSON.stringify(this.frames.at(-1))}`));
      };
      this.wakers.add(look);
      look();
    });
  }
}
