/** For comparing and searching: lower case and no accents, but ñ stays ñ, however it was composed. */
export function foldText(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/n\u0303/g, 'ñ')
    .replace(/\p{Mn}/gu, '');
}
