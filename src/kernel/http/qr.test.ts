import { inflateSync } from 'node:zlib';
import decodeQr from 'qr/decode.js';
import { expect, test } from 'vitest';
import { qrDataUrl } from './qr.ts';

function readPng(dataUrl: string) {
  const png = Buffer.from(dataUrl.replace('data:image/png;base64,', ''), 'base64');
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const lines = inflateSync(png.subarray(png.indexOf('IDAT') + 4, -16));
  const shadeAt = (x: number, y: number) => lines[y * (width / 8 + 1) + 1 + (x >> 3)];
  const data = Uint8Array.from({ length: width * height * 4 }, (_, at) =>
    at % 4 === 3 ? 255 : shadeAt((at >> 2) % width, Math.floor((at >> 2) / width)),
  );
  return { png, width, height, data, shadeAt };
}

test('a QR code is a PNG, dark on white, inside a quiet zone of four modules', () => {
  const { png, width, height, shadeAt } = readPng(qrDataUrl('hola'));

  expect([png.toString('latin1', 1, 4), width, height]).toEqual(['PNG', (21 + 2 * 4) * 8, (21 + 2 * 4) * 8]);
  expect(png.subarray(-12).toString('hex')).toBe('0000000049454e44ae426082');
  expect([shadeAt(31, 32), shadeAt(32, 31), shadeAt(32, 32)]).toEqual([255, 255, 0]);
});

test('a scanner reads the link back', () => {
  const link = 'http://192.168.1.50:3000/juego/ABC234/jugador1#k=s.Zm9vYmFyLWJhel9xdXV4MTIz';

  expect(decodeQr(readPng(qrDataUrl(link)), { timeLimit: Number.POSITIVE_INFINITY })).toBe(link);
});
