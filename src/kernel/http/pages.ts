import fastifyStatic from '@fastify/static';
import type { FastifyReply } from 'fastify';
import { refuse } from '../messages.ts';
import type { Api } from './api.ts';

/** Serves the built client: its files, and its one document for every page. */
export async function servePages(api: Api, folder: string, pages: readonly string[]): Promise<void> {
  await api.register(fastifyStatic, {
    root: folder,
    index: false,
    preCompressed: true,
    cacheControl: false,
    setHeaders(response, path) {
      // The names of assets hold a hash of their content.
      const isAsset = /[\\/]assets[\\/][^\\/]+$/.test(path);
      response.setHeader('cache-control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });

  const sendDocument = (reply: FastifyReply): FastifyReply => reply.sendFile('index.html');
  for (const page of pages) api.get(page, { schema: { hide: true } }, (_request, reply) => sendDocument(reply));

  api.setNotFoundHandler((request, reply) => {
    const wantsPage = request.method === 'GET' && request.headers.accept?.includes('text/html');
    if (!wantsPage || /^\/(api|assets)\//.test(request.url)) throw refuse.NOT_FOUND();
    return sendDocument(reply.code(404));
  });
}
