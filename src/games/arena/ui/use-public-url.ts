import { useResource } from '../../../ui/use-resource.ts';

/** A page's address for other devices, which `localhost` would not be. Undefined while it loads. */
export function usePublicUrl(path: string): string | undefined {
  const { data } = useResource<{ baseUrl: string }>('/api/info');
  return data && data.baseUrl + path;
}
