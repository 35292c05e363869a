// oxlint-disable-next-line no-control-regex -- the escape character is what this looks for
const TERMINAL_COLOUR = /\u001b\[[\d;]{0,40}[mK]/g;

/** Removes what pasted terminal output leaves in text. Line breaks become `\n`; tabs stay. */
export function removeControlCharacters(text: string): string {
  return text
    .replace(TERMINAL_COLOUR, '')
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n\t]|\ufeff/gu, '');
}
