import swagger from '@fastify/swagger';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import * as z from 'zod';
import type { Access } from '../access.ts';
import type { Api } from './api.ts';

const refusalSchema = z
  .object({ error: z.string().describe('A stable code.'), message: z.string().describe('A sentence for the player.') })
  .describe('A refusal, with the fitting status. Nothing has changed.')
  .meta({ id: 'Refusal' });

export const okSchema = z.object({ ok: z.literal(true) });

/** Describes every route that is added after this, from its schemas and its access hook. */
export async function describeApi(api: Api, access: Access, version: string): Promise<void> {
  await api.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Sobremesa', version },
      components: {
        securitySchemes: {
          host: { type: 'http', scheme: 'bearer', description: "The host's password. Browsers use a cookie." },
          profile: { type: 'http', scheme: 'bearer', description: "A profile's key. Browsers use a cookie." },
        },
      },
    },
    transform: (document) => {
      const { schema = {}, route } = document;
      const hooks: unknown[] = [route.onRequest].flat();
      const security = [
        ...(hooks.includes(access.hostOnly) ? [{ host: [] }] : []),
        ...(hooks.includes(access.profileOnly) ? [{ profile: [] }] : []),
      ] as Record<string, string[]>[];
      const response = { ...(schema.response as object | undefined), '4xx': refusalSchema };
      return jsonSchemaTransform({ ...document, schema: { security, ...schema, response } });
    },
    transformObject: jsonSchemaTransformObject,
  });
  api.get('/api/openapi.json', { schema: { hide: true } }, () => api.swagger());
}
