import { httpClient } from './http-client.ts';
import { SocketClient } from './socket-client.ts';

export const PASSWORD = 'sobremesa-de-prueba';

/** The ways in to a server at this address. */
export function clientsOf(url: string, password: string | null = PASSWORD) {
  const anonymous = httpClient(url);
  return {
    url,
    anonymous,
    host: httpClient(url, password ?? undefined),
    /** A new profile: its `id`, `name` and `key`, and the calls made in its name. */
    async profile(name = 'Ana') {
      const { body } = await anonymous.post('/profiles', { name });
      return { ...(body as { id: string; name: string; key: string }), ...httpClient(url, body.key) };
    },
    socket: (headers?: Record<string, string>) => SocketClient.open(url, headers),
    /** A socket whose join has been answered, by `frames[0]`: a state or an error. */
    async join(code: string, role: string, key?: string) {
      const client = await SocketClient.open(url);
      client.send({ type: 'join', code, role, key });
      await client.next();
      return client;
    },
  };
}
