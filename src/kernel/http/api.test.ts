import { createServer } from 'node:http';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { createApi } from './api.ts';

test('a request that stalls is given up on as it is by a plain Node server', async () => {
  const api = await createApi({ log: pino({ enabled: false }), publicBaseUrl: undefined, trustedProxies: 0 });

  expect(api.server.requestTimeout).toBe(createServer().requestTimeout);
});
