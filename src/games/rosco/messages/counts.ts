/** "1 letra", "1.204 letras". */
export const counted = {
  es: (count: number, one: string, many: string): string => `${count.toLocaleString('es')} ${count === 1 ? one : many}`,
  en: (count: number, one: string, many: string): string => `${count.toLocaleString('en')} ${count === 1 ? one : many}`,
};
