export const PARTIES_PATH = '/api/inventory/parties';

export function partyPath(code: string): string {
  return `${PARTIES_PATH}/${encodeURIComponent(code)}`;
}

export function holderPath(code: string, holderId: string): string {
  return `${partyPath(code)}/holders/${encodeURIComponent(holderId)}`;
}
