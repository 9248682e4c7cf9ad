import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { CLI, makeTemporaryFolder } from './server.ts';

export const IN_ENGLISH = { LC_ALL: 'en_GB.UTF-8' };

interface Run {
  status: number | null;
  stdout: string;
  stderr: string;
  /** Standard output, when it is not text. */
  bytes: Buffer;
}

/** Runs the built command, with only these variables and this on its standard input. */
export function sobremesa(words: string[], env = {}, input = ''): Promise<Run> {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [CLI, ...words], { env, encoding: 'buffer' }, (_error, bytes, errors) =>
      resolve({ status: child.exitCode, stdout: bytes.toString(), stderr: errors.toString(), bytes }),
    );
    // A command may finish without reading its input.
    child.stdin?.on('error', () => {}).end(input);
  });
}

/** A folder that goes when the test ends. */
export function scratchFolder(): string {
  const folder = makeTemporaryFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
