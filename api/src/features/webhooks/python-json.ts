function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/**
 * JSON as Python's `json.dumps` writes it. Receivers written for Plane often parse a body and write
 * it again before they check its signature, which then still holds.
 */
export function pythonJson(value: object): string {
  // With an indent, every line break is between two tokens: those in texts are escaped.
  return JSON.stringify(value, undefined, 1)
    .replaceAll(/,\n */g, ', ')
    .replaceAll(/\n */g, '')
    .replaceAll(/[\u007F-\uFFFF]/g, escaped);
}
