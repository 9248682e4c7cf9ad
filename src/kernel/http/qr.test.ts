import { inflateSync } from 'node:zlib';
import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { qrDataUrl } from './qr.ts';

test('a QR code is a PNG of its modules, dark on white, inside a quiet zone', () => {
  const [prefix, base64 = ''] = qrDataUrl('hola').split(',');
  const png = Buffer.from(base64, 'base64');
  const modules = 21 + 2 * 4;

  expect(prefix).toBe('data:image/png;base64');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 232, 232]);
  expect(png.subarray(-12).toString('hex')).toBe('0000000049454e44ae426082');
  const pixels = inflateSync(png.subarray(png.indexOf('IDAT') + 4, -16));
  const isDark = (x: number, y: number) => pixels[(y * 8 + 7) * (modules + 1) + 1 + x] === 0;
  const expected = encode('hola', { ecc: 'M', border: 4 }).data;
  expect(expected.map((row, y) => row.map((_, x) => isDark(x, y)))).toEqual(expected);
});
