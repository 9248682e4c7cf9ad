import { api } from '../../../../ui/api.ts';
import { setQuery } from '../../../../ui/query.ts';
import { storage } from '../../../../ui/storage.ts';

interface PracticeChoice {
  themeId: number;
  forgiveSlips: boolean;
}

const STORAGE_KEY = 'rosco:practice';

export function lastChoice(): PracticeChoice | undefined {
  return storage.get<PracticeChoice>(STORAGE_KEY);
}

export async function startPractice(choice: PracticeChoice): Promise<void> {
  const { code } = await api.post<{ code: string }>('/api/practice', choice);
  storage.set(STORAGE_KEY, choice);
  setQuery({ codigo: code });
}
