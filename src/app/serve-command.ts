import { Command, Option } from 'commander';
import { Refusal } from '../core/refusal.ts';
import { parseBaseUrl } from '../kernel/http/address.ts';

export function serveCommand(): Command {
  return new Command('serve')
    .description('serve the three games')
    .addOption(new Option('--port <number>', 'HTTP and WebSocket port').env('PORT').default('3000'))
    .addOption(new Option('--data-dir <folder>', 'where the data lives').env('DATA_DIR').default('./data'))
    .action(async ({ port, dataDir }) => {
      const { startServer } = await import('./server.ts');
      const { env } = process;
      const publicBaseUrl = env.PUBLIC_BASE_URL ? parseBaseUrl(env.PUBLIC_BASE_URL) : undefined;
      if (publicBaseUrl instanceof Refusal) throw publicBaseUrl;
      const server = await startServer({
        port: Number(port),
        dataDir,
        publicBaseUrl,
        host: env.HOST || undefined,
        adminPassword: env.ADMIN_PASSWORD || undefined,
        databaseUrl: env.DATABASE_URL || undefined,
        logLevel: env.LOG_LEVEL || undefined,
        outageMs: env.OUTAGE_MS ? Number(env.OUTAGE_MS) : undefined,
      });
      console.log(`http://localhost:${server.port}/admin`);
      if (server.setupCode) console.log(`Código: ${server.setupCode}`);
      for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, () => void server.close());
    });
}
