/** Reads UTF-8 or UTF-16. Anything else is in the encoding that `guess` names: by default, Western Windows. */
export function decodeText(
  bytes: Uint8Array,
  guess: (bytes: Uint8Array) => string = () => 'windows-1252',
): string {
  const wide = utf16Of(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, Node 20 decodes Windows-1252 as Latin-1, and loses its quotes and dashes.
    return new TextDecoder(guess(bytes)).decode(bytes, { stream: true });
  }
}

/** By its byte order mark, or by the zero that pads a Latin first character. */
function utf16Of([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return undefined;
}
