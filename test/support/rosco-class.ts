import type { clientsOf } from './clients.ts';
import { wordFor } from './rosco.ts';
import type { Frame, SocketClient } from './socket-client.ts';

type Server = ReturnType<typeof clientsOf>;

export async function createClass(server: Server, themeId: number, choices: object = {}) {
  const { status, body } = await server.host.post('/classes', { themeId, ...choices });
  if (status !== 201) throw new Error(`No class was created: ${JSON.stringify(body)}`);
  const code: string = body.code;
  const path = `/classes/${code}`;
  const enrol = (name: string, ticket?: string) => server.anonymous.post(`${path}/pupils`, { name, ticket });
  return {
    code,
    path,
    enrol,
    send: (type: string, fields?: object) => server.host.post(`${path}/${type}`, fields),
    /** A new pupil, with their socket in the room. */
    async seat(name: string) {
      const pupil: { id: number; role: string; key: string } = (await enrol(name)).body;
      return Object.assign(await server.join(code, pupil.role, pupil.key), pupil);
    },
  };
}

/** Answers the open clue of a `createTheme` wheel with its word, or with the text given. */
export function answer(pupil: SocketClient, text?: string): Promise<Frame> {
  const { promptId, current } = pupil.state;
  return pupil.ask({ type: 'answer', promptId, text: text ?? wordFor(current.definition) });
}
