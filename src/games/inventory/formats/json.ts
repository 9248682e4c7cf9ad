import { refuseFile } from '../messages/file-refusals.ts';
import { LIMITS } from '../rules/limits.ts';

export function checkSize(byteCount: number): void {
  if (byteCount > LIMITS.fileBytes) throw refuseFile.FILE_TOO_LARGE(LIMITS.fileBytes / 1024 / 1024);
}

/** Counted on the text, so that nothing recursive ever meets a tower of brackets. */
function checkDepth(text: string): void {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === ']' || character === '}') depth--;
    else if ((character === '[' || character === '{') && ++depth > LIMITS.jsonDepth) {
      throw refuseFile.NESTED_TOO_DEEP(LIMITS.jsonDepth);
    }
  }
}

export function parseJson(source: string): unknown {
  checkSize(source.length);
  const text = source.replace(/^\uFEFF/, '');
  if (text.trim() === '') throw refuseFile.FILE_EMPTY();
  checkDepth(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = error instanceof Error ? error.message.replace(/\s+/g, ' ') : '';
    const position = /position (\d+)/.exec(reason)?.[1] ?? (/end of/i.test(reason) ? text.length : undefined);
    const line = position === undefined ? null : text.slice(0, Number(position)).split('\n').length;
    throw refuseFile.NOT_JSON(line, reason);
  }
}
