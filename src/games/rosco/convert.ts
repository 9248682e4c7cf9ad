import { createReadStream } from 'node:fs';
import { FILE_LIMITS } from '../../files/limits.ts';
import { terminalLocale } from '../../kernel/terminal.ts';
import { readBank } from './bank/read-bank.ts';
import type { ExportFormat } from './bank/shapes.ts';
import { writeBank } from './bank/write-bank.ts';
import { refuseImport } from './messages/import.ts';

/** `sobremesa rosco convert`: the bank on standard output, and its warnings on standard error. */
export async function convert(path: string, format: ExportFormat): Promise<void> {
  if (format === 'xlsx' && process.stdout.isTTY) throw refuseImport.BINARY_TO_TERMINAL();
  const locale = terminalLocale();
  const { definitions, warnings } = readBank(await readUpToLimit(path));

  process.stderr.write(warnings.map(({ text }) => `${text[locale]}\n`).join(''));
  process.stdout.write((await writeBank(definitions, format, locale)).bytes);
}

/** Stops just past the limit, which is enough for the reader to refuse a huge file. */
async function readUpToLimit(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > FILE_LIMITS.bytes) break;
    }
  } catch (error) {
    throw refuseImport.CANNOT_OPEN(path, (error as NodeJS.ErrnoException).code ?? String(error));
  }
  return Buffer.concat(chunks);
}
