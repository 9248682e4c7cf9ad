import { decodeSingleByte } from './code-pages.ts';
import { composeText } from './compose.ts';
import { FILE_LIMITS } from './limits.ts';
import { refuseFile } from './refusals.ts';
import { refusalBySignature } from './signature.ts';

const SAMPLE_LENGTH = 4096;
const LINE_FEED = 10;
const UNDECODABLE = '\ufffd';
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells binary data from text
const CONTROL_CHARACTERS = /[\x00-\x08\x0e-\x19\x1c-\x1f]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: byte-order marks of joined files, and MS-DOS's end of file
const FILE_MARKS = /[\ufeff\x1a\x00]/g;

const utf8 = new TextDecoder('utf-8');

/** The text of a file however it was saved, composed (NFC) and with `\n` for every line end. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes.length > FILE_LIMITS.bytes) throw refuseFile.FILE_TOO_LARGE();
  const refusal = refusalBySignature(bytes);
  if (refusal) throw refusal;

  const wideEncoding = findUtf16(bytes);
  const decoded = wideEncoding ? new TextDecoder(wideEncoding).decode(bytes) : decodeNarrow(bytes);
  if (looksBinary(decoded)) throw refuseFile.NOT_TEXT();

  const text = composeText(decoded.replace(FILE_MARKS, ''));
  if (text.trim() === '') throw refuseFile.FILE_EMPTY();
  return text;
}

/** Without a byte-order mark, Latin text in UTF-16 shows by a zero in every other byte. */
function findUtf16(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';

  const sample = bytes.subarray(0, SAMPLE_LENGTH);
  const mostlyZeroAt = (parity: number) =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length * 0.35;
  if (mostlyZeroAt(1)) return 'utf-16le';
  return mostlyZeroAt(0) ? 'utf-16be' : null;
}

function decodeNarrow(bytes: Uint8Array): string {
  const text = utf8.decode(bytes);
  if (isUtf8(bytes)) return text;

  // Rows added to a file by another program can differ in encoding from the rest.
  if (!/[áéíóúñ]/i.test(text) && bytes[0] !== 0xef) return decodeSingleByte(bytes);
  const lines = text.split('\n', FILE_LIMITS.values + 1);
  const foreignLines = lines.filter((line) => line.includes(UNDECODABLE)).length;
  if (lines.length > FILE_LIMITS.values || foreignLines > FILE_LIMITS.rows) throw refuseFile.TOO_MANY_ROWS();
  let start = 0;
  const repaired = lines.map((line) => {
    const end = bytes.indexOf(LINE_FEED, start);
    const lineBytes = bytes.subarray(start, end < 0 ? undefined : end);
    start = end + 1;
    return line.includes(UNDECODABLE) ? decodeSingleByte(lineBytes).replace(/^ï»¿/, '') : line;
  });
  return repaired.join('\n');
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  return (sample.match(CONTROL_CHARACTERS)?.length ?? 0) > sample.length / 50;
}
