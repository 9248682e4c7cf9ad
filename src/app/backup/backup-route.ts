import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Refusal } from '../../core/refusal.ts';
import type { Access } from '../../kernel/access.ts';
import type { Api } from '../../kernel/http/api.ts';
import { sendDownload } from '../../kernel/http/request.ts';
import { packageFile } from '../../kernel/package-file.ts';
import type { Location } from '../settings.ts';

async function writeOffThread({ dataDir, databaseUrl }: Location, file: string): Promise<void> {
  const workerData = { location: { dataDir, databaseUrl }, file };
  const [refusal] = await once(new Worker(packageFile('dist', 'backup.worker.js'), { workerData }), 'message');
  if (refusal) throw new Refusal(refusal.code, refusal.status, refusal.text);
}

export function backupRoute(api: Api, access: Access, location: Location): void {
  api.get(
    '/backup',
    {
      onRequest: access.hostOnly,
      exposeHeadRoute: false,
      schema: { tags: ['Server'], summary: 'Download a backup, for `sobremesa restore`' },
    },
    async (_request, reply) => {
      const folder = await mkdtemp(join(tmpdir(), 'sobremesa-backup-'));
      const cleanUp = (): Promise<void> => rm(folder, { recursive: true, force: true }).catch(() => {});
      const file = join(folder, 'backup.db');
      await writeOffThread(location, file).catch(async (error) => {
        await cleanUp();
        throw error;
      });
      reply.header('content-length', (await stat(file)).size);
      const name = `sobremesa-${new Date().toISOString().slice(0, 10)}.db`;
      const content = createReadStream(file).once('close', cleanUp);
      return sendDownload(reply, { name, type: 'application/vnd.sqlite3', content });
    },
  );
}
