// The characters of bytes 128 to 255. Node 20 decodes Windows-1252 wrongly, and nothing built in knows MS-DOS.
// iconv-lite needs Node's `buffer` and `string_decoder`, and `sobremesa/inventory` must bundle for a browser.
const WINDOWS_1252 =
  '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ\u00a0¡¢£¤¥¦§¨©ª«¬\u00ad®¯°±²³´µ¶·¸¹º»¼½¾¿' +
  'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ';
const MAC_ROMAN =
  'ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø' +
  '¿¡¬√ƒ≈∆«»…\u00a0ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ\uf8ffÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ';
const DOS_850 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
  '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0';

const SAMPLE_BYTES = 65_536;

/**
 * Text in one byte a character. Excel saves "CSV" as Windows-1252, and also offers "CSV (Macintosh)" and
 * "CSV (MS-DOS)": one of those is chosen only when Windows-1252 gives symbols stuck to words.
 */
export function decodeSingleByte(bytes: Uint8Array): string {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  if (!/[a-z][‡Žœ‚¢£¤„¥]/i.test(decodeWith(WINDOWS_1252, sample))) return decodeWith(WINDOWS_1252, bytes);

  const spanishLetters = (page: string) => decodeWith(page, sample).match(/[áéíóúñ]/g)?.length ?? 0;
  const best = [WINDOWS_1252, MAC_ROMAN, DOS_850].reduce((a, b) => (spanishLetters(b) > spanishLetters(a) ? b : a));
  return decodeWith(best, bytes);
}

function decodeWith(page: string, bytes: Uint8Array): string {
  const units = new Uint16Array(bytes).map((byte) => (byte < 128 ? byte : page.charCodeAt(byte - 128)));
  return new TextDecoder('utf-16le').decode(units);
}
