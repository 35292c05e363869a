/** An image or file counts as a sentence would. */
const MANY = 10;
const FEW = 3;

function wordsOf(html: string): string[] {
  const text = html
    .replaceAll(/<(?:img src|a href)="([^"]*)"/g, (tag, address: string) =>
      tag.startsWith('<img') ? `${` ${address}`.repeat(MANY)} <` : ` ${address} <`,
    )
    .replaceAll(/<[^<>]*>/g, ' ');
  return (
    text.replaceAll(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu, ' $& ').match(/\S+/g) ?? []
  );
}

/** Whether a change takes away more than a correction would. */
export function losesWords(beforeHtml: string, afterHtml: string): boolean {
  const left = new Map<string, number>();
  for (const word of wordsOf(afterHtml)) left.set(word, (left.get(word) ?? 0) + 1);
  const before = wordsOf(beforeHtml);
  const lost = before.filter((word) => {
    const count = left.get(word) ?? 0;
    left.set(word, count - 1);
    return count <= 0;
  });
  return lost.length >= Math.min(MANY, Math.max(FEW, before.length / 2));
}
