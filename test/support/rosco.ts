import type { HttpClient } from './http-client.ts';

/** A theme where each letter has `perLetter` definitions: the word `Apalabra0` goes with "Pista A0". */
export async function createTheme(host: HttpClient, letters: string, { perLetter = 2, padding = '' } = {}) {
  const { body: theme } = await host.post('/themes', { name: `Prueba ${crypto.randomUUID().slice(0, 8)}` });
  const definitions = [...letters].flatMap((letter) =>
    Array.from({ length: perLetter }, (_, n) => ({
      letter,
      word: `${letter}palabra${n}`,
      definition: `Pista ${letter}${n}${padding}`,
      hint_type: 'E',
      alt: [`${letter}variante${n}`],
    })),
  );
  await host.put(`/themes/${theme.id}/bank`, { definitions });
  return theme as { id: number; name: string };
}

/** The word that `createTheme` gives to a clue. */
export function wordFor(definition: string): string {
  return definition.replace(/^Pista (.)(\d+).*/s, '$1palabra$2');
}

export async function createGame(host: HttpClient, themeId: number, choices: object = {}) {
  const { status, body } = await host.post('/games', { themeId, playerNames: ['Ana', 'Beto'], ...choices });
  if (status !== 201) throw new Error(`No game was created: ${JSON.stringify(body)}`);
  const path = `/games/${body.code}`;
  return {
    ...(body as { code: string; baseUrl: string; links: Record<string, string>; qr: Record<string, string> }),
    path,
    state: async () => (await host.get(path)).body.state,
    send: (type: string, fields?: object) => host.post(`${path}/${type}`, fields),
  };
}
