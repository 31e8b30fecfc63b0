// saxen ships no types. This is the part of it that xml.ts uses.
declare module 'saxen' {
  type Decode = (text: string) => string;

  export class Parser {
    on(
      event: 'openTag',
      handle: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): void;
    on(event: 'closeTag', handle: (name: string) => void): void;
    on(event: 'text', handle: (text: string, decode: Decode) => void): void;
    parse(xml: string): void;
  }
}
