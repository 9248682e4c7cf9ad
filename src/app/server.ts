import type { AddressInfo } from 'node:net';
import { type Logger, pino } from 'pino';
import manifest from '../../package.json' with { type: 'json' };
import { Gatekeeper } from '../identity/gatekeeper.ts';
import { hostRoutes } from '../identity/host-routes.ts';
import { profileRoutes } from '../identity/profile-routes.ts';
import { choosePublicAddress } from '../kernel/http/address.ts';
import { type Api, createApi } from '../kernel/http/api.ts';
import { describeApi } from '../kernel/http/openapi.ts';
import { servePages } from '../kernel/http/pages.ts';
import { serverRoutes } from '../kernel/http/server-routes.ts';
import type { GameModule, Services } from '../kernel/module.ts';
import { packageFile } from '../kernel/package-file.ts';
import { Rooms } from '../kernel/rooms/rooms.ts';
import { Gateway } from '../kernel/sockets/gateway.ts';
import { openDatabase } from './database.ts';
import { games } from './games.ts';
import type { Settings } from './settings.ts';

const SHARED_PAGES = ['/', '/admin', '/perfil', '/docs'];
/** How long requests under way may take to finish when the server stops. */
const CLOSING_GRACE_MS = 3000;

export interface RunningServer {
  port: number;
  /** What a browser away from `localhost` needs to choose the first password. Null once there is one. */
  setupCode: string | null;
  services: Services;
  /** Finishes what was accepted, then closes sockets and database. */
  close(): Promise<void>;
}

export async function startServer(settings: Settings, modules: readonly GameModule[] = games): Promise<RunningServer> {
  const closers: (() => unknown)[] = [];
  async function close(): Promise<void> {
    for (const closer of closers.splice(0).reverse()) await closer();
  }
  try {
    return { ...(await assemble(settings, modules, closers)), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function assemble(
  settings: Settings,
  modules: readonly GameModule[],
  closers: (() => unknown)[],
): Promise<Omit<RunningServer, 'close'>> {
  const { publicBaseUrl, adminPassword, trustedProxies = 0, outageMs } = settings;
  const log: Logger = pino({ level: settings.logLevel ?? 'info' }, process.stderr);

  const store = await openDatabase(settings);
  closers.push(() => store.close());
  const rooms = await Rooms.open({ store, log, outageMs, types: modules.flatMap(({ roomTypes }) => roomTypes) });
  closers.push(() => rooms.close());

  const access = new Gatekeeper(store.db);
  if (adminPassword && !(await access.host.isPassword(adminPassword))) await access.host.resetPassword(adminPassword);
  const setupCode = (await access.host.hasPassword()) ? null : await access.host.setupCode();

  const api = await createApi({ log, publicBaseUrl, trustedProxies });
  const gateway = new Gateway(api.server, { rooms, access, log, publicBaseUrl, trustedProxies });
  closers.push(() => stopListening(api, gateway));

  let { port } = settings;
  const services: Services = {
    db: store.db,
    rooms,
    access,
    log,
    now: () => store.now(),
    addressFor: ({ protocol, host }, saved) =>
      choosePublicAddress({ saved, configured: publicBaseUrl, requested: `${protocol}://${host}`, port }),
  };

  await describeApi(api, access, manifest.version);
  await servePages(api, packageFile('dist', 'client'), [...SHARED_PAGES, ...modules.flatMap(({ pages }) => pages)]);
  await api.register(
    async (scope: Api) => {
      scope.addHook('onRequest', async (_request, reply) => void reply.header('cache-control', 'no-store'));
      serverRoutes(scope, services);
      hostRoutes(scope, access);
      profileRoutes(scope, store.db, access);
      for (const module of modules) await module.register(scope, services);
    },
    { prefix: '/api' },
  );

  await listen(api, settings);
  port = (api.server.address() as AddressInfo).port;
  return { port, setupCode, services };
}

async function listen(api: Api, { port, host }: Settings): Promise<void> {
  try {
    await api.listen({ port, host: host ?? '::' });
  } catch (error) {
    const lacksIpv6 = ['EAFNOSUPPORT', 'EADDRNOTAVAIL'].includes((error as NodeJS.ErrnoException).code ?? '');
    if (host !== undefined || !lacksIpv6) throw error;
    await api.listen({ port, host: '0.0.0.0' });
  }
}

async function stopListening(api: Api, gateway: Gateway): Promise<void> {
  gateway.close();
  const deadline = setTimeout(() => api.server.closeAllConnections(), CLOSING_GRACE_MS);
  // A kept-alive connection that was busy a moment ago would otherwise hold the server until the deadline.
  const sweeper = setInterval(() => api.server.closeIdleConnections(), 20);
  await api.close();
  clearTimeout(deadline);
  clearInterval(sweeper);
}
