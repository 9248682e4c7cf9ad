import type { Writable } from 'node:stream';
import type { JsonPieces } from '../rooms/room-type.ts';

const WHOLE_TEXT_MESSAGE = 0x81;
const LONGEST_HEADER = 10;
const SCRATCH_BYTES = 32 * 1024;
/** What one UTF-16 unit can become in UTF-8. */
const MOST_BYTES_PER_UNIT = 3;

let scratch = Buffer.allocUnsafeSlow(SCRATCH_BYTES);

/**
 * Sends the pieces as one WebSocket text message (RFC 6455, section 5.2). `ws` would want them joined, then measure
 * and encode the result and write it in two parts. It has no queue of its own to overtake, since nothing is compressed.
 */
export function writeTextFrame(stream: Writable, pieces: JsonPieces): void {
  let mostBytes = LONGEST_HEADER;
  for (const piece of pieces) mostBytes += piece.length * (typeof piece === 'string' ? MOST_BYTES_PER_UNIT : 1);
  const usesScratch = mostBytes <= SCRATCH_BYTES && stream.writableLength === 0;
  const bytes = usesScratch ? scratch : Buffer.allocUnsafe(mostBytes);

  let end = LONGEST_HEADER;
  for (const piece of pieces) {
    if (typeof piece === 'string') {
      end += bytes.write(piece, end);
    } else {
      bytes.set(piece, end);
      end += piece.length;
    }
  }
  stream.write(bytes.subarray(writeHeader(bytes, end - LONGEST_HEADER), end));
  // The system did not take it all at once, so these bytes are still needed.
  if (usesScratch && stream.writableLength > 0) scratch = Buffer.allocUnsafeSlow(SCRATCH_BYTES);
}

/** Puts the header just before the payload, and returns where it starts. */
function writeHeader(bytes: Buffer, length: number): number {
  if (length < 126) {
    bytes.writeUInt16BE((WHOLE_TEXT_MESSAGE << 8) | length, LONGEST_HEADER - 2);
    return LONGEST_HEADER - 2;
  }
  if (length < 2 ** 16) {
    bytes.writeUInt16BE((WHOLE_TEXT_MESSAGE << 8) | 126, LONGEST_HEADER - 4);
    bytes.writeUInt16BE(length, LONGEST_HEADER - 2);
    return LONGEST_HEADER - 4;
  }
  bytes.writeUInt16BE((WHOLE_TEXT_MESSAGE << 8) | 127, 0);
  bytes.writeBigUInt64BE(BigInt(length), 2);
  return 0;
}
