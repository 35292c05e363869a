import { groupNamed, priorityNamed } from '../formats/common-words';
import type { Priority, StatusGroup } from '../source';

const GROUP_WORDS: [StatusGroup, RegExp][] = [
  ['cancelled', /cancel|won.?t|abandon|reject|duplicate/i],
  ['unstarted', /not started|to.?do|up next/i],
  ['completed', /\b(done|complete|completed|shipped|finished|closed|launched)\b/i],
  ['started', /progress|doing|review|testing|\bqa\b|started|blocked|waiting/i],
  ['backlog', /backlog|ideas?\b|later|someday|icebox|inbox|triage/i],
];

const PRIORITY_WORDS: [Priority, RegExp][] = [
  ['urgent', /\bp0\b|urgent|blocker|highest/i],
  ['high', /\bp1\b|high|critical/i],
  ['medium', /\bp2\b|medium|normal|major/i],
  ['low', /\bp[3-5]\b|\blow|minor/i],
];

/** What a status or a section probably means, by its name. */
export function guessGroup(name: string): StatusGroup | undefined {
  return groupNamed(name) ?? GROUP_WORDS.find(([, words]) => words.test(name))?.[0];
}

export function guessPriority(name: string): Priority {
  return priorityNamed(name) ?? PRIORITY_WORDS.find(([, words]) => words.test(name))?.[0] ?? 'none';
}
