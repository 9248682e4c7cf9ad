import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Locale } from '../../../../core/messages.ts';
import { Refusal } from '../../../../core/refusal.ts';
import { packageFile } from '../../../../kernel/package-file.ts';
import type { BankDefinition, ExportFormat, Mapping } from '../../bank/shapes.ts';
import type { BankFile } from '../../bank/write-bank.ts';

export type FileJob =
  | { type: 'preview'; bytes: Uint8Array; chosen: Partial<Mapping>; locale: Locale }
  | { type: 'export'; definitions: BankDefinition[]; format: ExportFormat; locale: Locale }
  | { type: 'template'; format: ExportFormat; locale: Locale };

/** A refusal crosses threads as its fields. */
export type FileOutcome = { file: BankFile } | { refusal: Pick<Refusal, 'code' | 'status' | 'text' | 'details'> };

export interface FileThread {
  /** Rejects with the reader's `Refusal`. A job is dropped once its signal aborts. */
  run(job: FileJob, signal: AbortSignal): Promise<BankFile>;
}

/**
 * Reads and writes banks away from the live games: a large one takes seconds. Jobs go one at a time, each on a new
 * thread, which gives its memory back when it ends.
 */
export function createFileThread(): FileThread {
  let last: Promise<unknown> = Promise.resolve();
  return {
    run(job, signal) {
      const result = last.then(() => runOnThread(job, signal));
      last = result.then(forget, forget);
      return result;
    },
  };
}

function forget(): void {}

async function runOnThread(job: FileJob, signal: AbortSignal): Promise<BankFile> {
  signal.throwIfAborted();
  const worker = new Worker(packageFile('dist', 'bank-file.worker.js'), { workerData: job });
  try {
    const [outcome] = (await once(worker, 'message', { signal })) as [FileOutcome];
    if ('file' in outcome) return outcome.file;
    const { code, status, text, details } = outcome.refusal;
    throw new Refusal(code, status, text, details);
  } finally {
    void worker.terminate();
  }
}
