const FENCE = /^(```|~~~).*\n[^]*?^\1\s*$/m;

/** Any one of these is rare in other text. */
const SURE_SIGNS = [
  /^#{2,6} +\S/m,
  /^ *\|? *:?-+:? *(?:\| *:?-+:? *)+\|? *$/m,
  /^ *[-*+] \[[ xX]\] \S/m,
  /^> \[![A-Za-z]+\]/m,
  /^ *[-*+] +\S.*\n+ *[-*+] +\S/m,
  /^ *\d+[.)] +\S.*\n+ *(?:\d+[.)]|[-*+]) +\S/m,
  /(?<![\w\]])\[[^[\]\n]+\]\((?:https?:\/\/|mailto:|\/)[^\s)]+\)/,
  /(?<![\w*])\*\*[^\s*](?:[^*\n]*[^\s*])?\*\*(?![\w*])/,
  /(?<![\w`])`[^`\n]+`(?![\w`])/,
  // Unlike a script's comment, a heading has an empty line below it.
  /^# +\S.*\n\n/m,
];

/** Each of these also starts a comment, a quoted mail or a line of dialogue. */
const WEAK_SIGNS = [/^# +\S/m, /^> +\S/m, /^[-*+] +\S/m, /^\d+\. +\S/m, /^---+$/m, /~~\S.*?~~/];

/** Source code, a diff or YAML holds such signs too. */
const OTHER_TEXT = /^#!|^diff --git |^@@ .* @@|^[\w-]+:\n +[\w-]+:(?: |$)|(?:[;{]\n[^]*?){2}/m;

const SAMPLE_LENGTH = 20_000;

export function looksLikeMarkdown(pasted: string): boolean {
  const text = pasted.slice(0, SAMPLE_LENGTH).replaceAll(/\r\n?/g, '\n');
  if (FENCE.test(text)) return true;
  if (OTHER_TEXT.test(text)) return false;
  const weak = WEAK_SIGNS.filter((sign) => sign.test(text));
  return weak.length > 1 || SURE_SIGNS.some((sign) => sign.test(text));
}
