import { Parser } from 'saxen';

export type Attributes = (name: string) => string | undefined;

interface Visitor {
  open?(tag: string, attribute: Attributes): void;
  /** `text` is what stands directly inside the element. */
  close?(tag: string, text: string): void;
}

/** Walks an XML document without building it. Names lose their namespace prefixes. Throws if it is malformed. */
export function walkXml(xml: string, visitor: Visitor): void {
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  const parser = new Parser();
  let text = '';
  parser.on('openTag', (tag, attributes, decode) => {
    text = '';
    visitor.open?.(local(tag), (name) => {
      const all = attributes();
      const value = all[name] ?? Object.entries(all).find(([key]) => local(key) === name)?.[1];
      return value === undefined ? undefined : decode(value);
    });
  });
  parser.on('text', (more, decode) => {
    text += decode(more);
  });
  parser.on('closeTag', (tag) => visitor.close?.(local(tag), text));
  parser.parse(xml);
}
