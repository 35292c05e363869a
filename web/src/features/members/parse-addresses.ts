import { fields, invalidField } from '@slipway/shared-types';

/** Reads a list as it is pasted from a spreadsheet's column or a mail's header, names and all. */
export function parseAddresses(text: string): string[] {
  const words = text
    .replaceAll(/(?:"[^"]*"|[^,;<>\n@"])*<([^<>]*)>/g, ' $1 ')
    .split(/[\s,;]+/)
    .filter(Boolean);
  if (words.length === 0) throw invalidField('emails', 'Enter at least one e-mail address.');
  const faulty = words.find((word) => /[<>]/.test(word) || !fields.email.safeParse(word).success);
  if (faulty) throw invalidField('emails', `“${faulty}” is not an e-mail address.`);
  return [...new Set(words.map((word) => word.toLowerCase()))];
}
