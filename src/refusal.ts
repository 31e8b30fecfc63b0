/** A "no" meant for the person who asked. Its message names the cause and the mend, and is shown as written. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

/** Another process has already acted on this request, and is answering it. */
export class Repeat extends Error {}

/** Quotes what somebody typed, on one line and short enough for any message. */
export function quote(typed: string): string {
  const characters = [
    ...typed
      .slice(0, 200)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  ];
  return `“${characters.slice(0, 40).join('')}${characters.length > 40 ? '…' : ''}”`;
}
