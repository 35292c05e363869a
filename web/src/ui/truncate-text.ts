const USUAL_LENGTH = 55;

let segmenter: Intl.Segmenter | undefined;

/** Cuts text by count, for where no width limits it. An emoji or an accented letter counts as one. */
export function truncateText(text: string, length = USUAL_LENGTH): string {
  if (text.length <= length) return text;
  segmenter ??= new Intl.Segmenter();
  const cut = Array.from(segmenter.segment(text))[length];
  return cut ? `${text.slice(0, cut.index)}…` : text;
}

/** Cuts each name that a sentence quotes, so that the sentence's own words stay in sight. */
export function truncateQuoted(sentence: string): string {
  return sentence.replaceAll(/“([^”]*)”/g, (_, name: string) => `“${truncateText(name)}”`);
}
