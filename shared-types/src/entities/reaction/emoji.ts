import { z } from 'zod';

const FLAG = String.raw`\p{Regional_Indicator}{2}`;
const KEYCAP = String.raw`[#*0-9]\uFE0F?\u20E3`;
const PICTURE = String.raw`\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\uFE0F|[\u{E0020}-\u{E007F}])*`;
const ONE_EMOJI = new RegExp(`^(?:${FLAG}|${KEYCAP}|${PICTURE}(?:\u200D${PICTURE})*)$`, 'u');

const CODE_POINTS = /^\d{2,6}(?:-\d{2,6})*$/;
/** Asks for a sign such as ❤ to be drawn as a picture, not as a letter. */
const AS_PICTURE = '\uFE0F';

/** The emoji that a reaction stands for. Plane writes one as decimal code points: "128077". */
export function emojiOf(reaction: string): string {
  const text = CODE_POINTS.test(reaction)
    ? String.fromCodePoint(...reaction.split('-').map(Number))
    : reaction;
  return /^\P{Emoji_Presentation}$/u.test(text) ? text + AS_PICTURE : text;
}

/** The same for every way of writing one emoji. */
export function emojiKey(reaction: string): string {
  return emojiOf(reaction).replaceAll(AS_PICTURE, '');
}

export const emoji = z
  .string()
  .refine(
    (text) => text.length <= 80 && ONE_EMOJI.test(emojiOf(text)),
    'must be one emoji, or its decimal code points such as 128077',
  );
