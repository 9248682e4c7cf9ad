/** No language stacks more accents than this, and sorting a long run of them takes quadratic time. */
const EXCESS_MARKS = /(\p{M}{30})\p{M}+/gu;

/** Text in one form whoever saved it: composed (NFC), so that a Mac's ñ is one character, and with `\n` line ends. */
export function composeText(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(EXCESS_MARKS, '$1').normalize('NFC');
}
