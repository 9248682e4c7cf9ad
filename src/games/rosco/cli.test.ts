import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../kernel/package-file.ts';
import { readBank } from './bank/read-bank.ts';

const BANK = 'Letra;Palabra;Definición\nÑ;año;Doce meses\nB;casa;Donde vives\n';
const DEFINITIONS = [
  { letter: 'Ñ', word: 'año', definition: 'Doce meses', hint_type: 'C', alt: [], active: true },
  { letter: 'B', word: 'casa', definition: 'Donde vives', hint_type: 'C', alt: [], active: false },
];

function convert(args: string[], input = '') {
  const command = [packageFile('dist', 'cli.js'), 'rosco', 'convert', ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { input, env: { LANG: 'en' } });
  return { status, stdout, stderr: stderr.toString() };
}

test('the bank goes to standard output, and warnings to standard error', () => {
  const folder = mkdtempSync(join(tmpdir(), 'rosco-convert-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'bank.csv'), BANK, 'latin1');

  const { status, stdout, stderr } = convert([join(folder, 'bank.csv')]);

  expect(status).toBe(0);
  expect(JSON.parse(stdout.toString())).toEqual({ definitions: DEFINITIONS });
  expect(stderr).toBe('Row 3: “casa” does not contain B. It comes in inactive.\n');
});

test('--to xlsx prints a workbook, here from standard input', () => {
  const { stdout } = convert(['-', '--to', 'xlsx'], BANK);
  expect(stdout.toString('latin1', 0, 2)).toBe('PK');
  expect(readBank(stdout).definitions).toEqual(DEFINITIONS);
});

test.each([
  ['-', /^We can't read PDF documents\..*\n$/],
  ['missing.csv', /^Can't open “missing.csv” \(ENOENT\)\.\n$/],
])('a refusal of %s is one line and exit status 1', (file, message) => {
  const { status, stdout, stderr } = convert([file], '%PDF-1.7');
  expect([status, stdout.length]).toEqual([1, 0]);
  expect(stderr).toMatch(message);
});
