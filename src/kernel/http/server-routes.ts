import * as z from 'zod';
import type { Services } from '../module.ts';
import type { Api } from './api.ts';
import { okSchema } from './openapi.ts';

const tags = ['Server'];

export const publicAddressSchema = z.object({
  baseUrl: z.string().describe('Where other devices reach the server.'),
  baseUrlWarning: z.enum(['container', 'no-network']).optional().describe('Why they probably cannot.'),
});

export function serverRoutes(api: Api, { rooms, access, addressFor }: Services): void {
  api.get(
    '/health',
    { schema: { tags, summary: 'Whether the process is alive', response: { 200: okSchema } } },
    () => ({ ok: true }) as const,
  );

  api.get(
    '/info',
    { schema: { tags, summary: 'The address for links and QR codes', response: { 200: publicAddressSchema } } },
    (request) => addressFor(request),
  );

  api.get(
    '/rooms/:code',
    {
      schema: {
        tags,
        summary: 'The game and the page that a room code leads to',
        params: z.object({ code: z.string() }),
        response: { 200: z.object({ code: z.string(), kind: z.string(), path: z.string() }) },
      },
    },
    ({ ip, params: { code } }) => access.guessCode(ip, code, () => rooms.locate(code)),
  );
}
