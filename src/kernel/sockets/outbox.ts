import type { Writable } from 'node:stream';
import type { JsonPieces } from '../rooms/room-type.ts';
import { encodeTextFrame, mostFrameBytes } from './text-frame.ts';

const BURST_BYTES = 256 * 1024;

/**
 * Assembles frames in one reused buffer and hands them to the system in bursts, which takes far less CPU than writing
 * each as it is made. A frame waits only until the running code returns.
 */
export class Outbox {
  private bytes = Buffer.allocUnsafeSlow(BURST_BYTES);
  private used = 0;
  private readonly corked: Writable[] = [];

  /** `ws` has no queue of its own to overtake, since nothing is compressed. */
  send(stream: Writable, pieces: JsonPieces): void {
    const mostBytes = mostFrameBytes(pieces);
    // A reader that is behind gets bytes of its own, or each of its frames would keep a whole buffer alive.
    if (stream.writableLength > 0 || mostBytes > BURST_BYTES) {
      stream.write(encodeTextFrame(pieces, Buffer.allocUnsafe(mostBytes), 0));
      return;
    }
    if (this.used + mostBytes > BURST_BYTES) this.flush();
    if (this.corked.push(stream) === 1) queueMicrotask(() => this.flush());
    const frame = encodeTextFrame(pieces, this.bytes, this.used);
    this.used = frame.byteOffset + frame.length;
    stream.cork();
    stream.write(frame);
  }

  private flush(): void {
    const streams = this.corked.splice(0);
    for (const stream of streams) stream.uncork();
    this.used = 0;
    // The system did not take it all at once, so these bytes are still needed.
    if (streams.some((stream) => stream.writableLength > 0)) this.bytes = Buffer.allocUnsafeSlow(BURST_BYTES);
  }
}
