import type { Api } from '../../../../kernel/http/api.ts';
import type { Services } from '../../../../kernel/module.ts';
import { bankRoutes } from './bank-routes.ts';
import { loadFamiliarOnce } from './familiar.ts';
import { themeRoutes } from './theme-routes.ts';

export async function registerThemes(api: Api, services: Services): Promise<void> {
  await loadFamiliarOnce(services.db);
  themeRoutes(api, services);
  bankRoutes(api, services);
}
