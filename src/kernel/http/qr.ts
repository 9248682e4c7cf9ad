import { crc32, deflateSync } from 'node:zlib';
import encodeQr from 'qr';

const QUIET_ZONE = 4;
/** At one bit a pixel, that makes each module one byte of a line. */
const PIXELS_PER_MODULE = 8;
const PNG_SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const ONE_BIT_GREY = Buffer.from([1, 0, 0, 0, 0]);
const NO_FILTER = 0;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

/** A QR code as a PNG image, which chats, documents and QR readers all take. The library's GIF is 250 times larger. */
export function qrDataUrl(text: string): string {
  const rows = encodeQr(text, 'raw', { border: QUIET_ZONE });
  const lines = rows.flatMap((modules) => {
    const line = Buffer.from([NO_FILTER, ...modules.map((isDark) => (isDark ? 0x00 : 0xff))]);
    return Array<Buffer>(PIXELS_PER_MODULE).fill(line);
  });
  const side = uint32(rows.length * PIXELS_PER_MODULE);
  const png = Buffer.concat([
    PNG_SIGNATURE,
    chunk('IHDR', side, side, ONE_BIT_GREY),
    chunk('IDAT', deflateSync(Buffer.concat(lines))),
    chunk('IEND'),
  ]);
  return `data:image/png;base64,${png.toString('base64')}`;
}
