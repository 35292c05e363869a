import { LIMITS } from './limits';

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, OPEN_OBJECT, CLOSE_LIST, CLOSE_OBJECT] = [
  ...'"\\,[{]}',
].map((sign) => sign.charCodeAt(0));

const JSON_TOO_DEEP = `JSON can be nested at most ${LIMITS.nesting} levels deep.`;

/** Names the limit that a JSON text is past. Parsing it to find out could take all the memory. */
export function jsonExcess(text: string): string | undefined {
  let [depth, values, isInString] = [0, 0, false];
  for (let at = 0; at < text.length; at += 1) {
    const sign = text.charCodeAt(at);
    if (sign === QUOTE) isInString = !isInString;
    else if (isInString) at += sign === BACKSLASH ? 1 : 0;
    else if (sign === CLOSE_LIST || sign === CLOSE_OBJECT) depth -= 1;
    else if (sign === COMMA || sign === OPEN_LIST || sign === OPEN_OBJECT) {
      if (sign !== COMMA && (depth += 1) > LIMITS.nesting) return JSON_TOO_DEEP;
      if ((values += 1) > LIMITS.jsonValues) {
        return `JSON can hold at most ${LIMITS.jsonValues} values at once.`;
      }
    }
  }
  return undefined;
}
