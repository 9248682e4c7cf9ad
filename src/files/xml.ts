import { SaxesParser } from 'saxes';
import { FILE_LIMITS } from './limits.ts';
import { refuseFile } from './refusals.ts';

export type Attributes = Readonly<Record<string, string>>;

/** Element names come without their namespace prefix. */
export interface XmlVisitor {
  open?(name: string, attributes: Attributes, line: number): void;
  text?(text: string): void;
  close?(name: string): void;
}

/** The HTML names that Spanish text brings into XML. */
// biome-ignore format: a table
const HTML_ENTITIES = {
  aacute: 'á', eacute: 'é', iacute: 'í', oacute: 'ó', uacute: 'ú', uuml: 'ü', ntilde: 'ñ',
  Aacute: 'Á', Eacute: 'É', Iacute: 'Í', Oacute: 'Ó', Uacute: 'Ú', Uuml: 'Ü', Ntilde: 'Ñ',
  iquest: '¿', iexcl: '¡', laquo: '«', raquo: '»', nbsp: ' ',
};

/** Walks XML without building it. A DOCTYPE is skipped, so no declared entity is ever fetched or expanded. */
export function visitXml(xml: string, visitor: XmlVisitor): void {
  // The parser insists that a declaration comes first, and we have no use for it.
  const body = xml.replace(/^(\s*)<\?xml[^>]*>/, '$1');
  const parser = new SaxesParser();
  Object.assign(parser.ENTITIES, HTML_ENTITIES);
  let depth = 0;

  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > FILE_LIMITS.nesting) throw refuseFile.NESTED_TOO_DEEPLY();
    visitor.open?.(localName(name), attributes, parser.line);
  });
  parser.on('closetag', ({ name }) => {
    depth--;
    visitor.close?.(localName(name));
  });
  parser.on('text', (text) => visitor.text?.(text));
  parser.on('cdata', (text) => visitor.text?.(text));
  parser.on('error', ({ message }) => {
    if (message.includes('undefined entity')) throw refuseFile.XML_ENTITY(parser.line);
    const cause = message.replace(/^\d+:\d+: |\.$/g, '').slice(0, 80);
    throw refuseFile.INVALID_XML(parser.line, parser.column, cause);
  });
  parser.write(body).close();
}

export function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
