import { readWrittenDate } from '../dates/written-date';
import type {
  SourceAttachment,
  SourceComment,
  SourcePerson,
  SourceRelation,
  SourceSkip,
  SourceWorklog,
} from '../source';
import { excerpt } from '../excerpt';
import { readPerson } from '../tables/cell-values';
import type { Cell } from '../tables/table-rows';
import { wikiToHtml } from '../wiki-markup/wiki-to-html';
import type { FileKnowledge } from './file-format';
import { hashOf, numbered } from './stable-ids';

// Jira packs a comment, an attachment or a worklog into one cell, its parts between semicolons.

const BLOCKS = /block|bloqu|bloque|bloqueio/i;
const DEPENDS = /depend|dépend|abhäng/i;
const DUPLICATES = /dupli|doublon/i;

export function jiraText(markup: string, file: FileKnowledge): string {
  return wikiToHtml(markup, (id) => file.person(id)?.name);
}

/** Cells name an account by its id alone; only the columns of people hold names. */
function account(id: string, file: FileKnowledge): SourcePerson | null {
  return file.person(id.trim()) ?? readPerson(id);
}

/** `date;author;text`, or only the text. */
export function readComments(cells: string[], file: FileKnowledge): SourceComment[] {
  const occurrences = new Map<string, number>();
  return cells.map((cell) => {
    const [date = '', author = '', ...text] = cell.split(';');
    const written = text.length > 0 ? readWrittenDate(date) : null;
    return {
      // The text is no part of the id, so that an edited comment is still the same one.
      id: numbered(hashOf(written ? author : '', written), occurrences),
      author: written && account(author, file),
      html: jiraText(written ? text.join(';') : cell, file),
      created_at: written && file.instant(date),
    };
  });
}

/** `date;author;name;address`, or only the address. */
export function readAttachments(cells: string[], file: FileKnowledge): SourceAttachment[] {
  return cells.map((cell) => {
    const start = cell.search(/(?<=^|;)\s*https?:\/\//i);
    const url = start === -1 ? null : cell.slice(start).trim();
    const parts = (url ? cell.slice(0, Math.max(0, start - 1)) : cell).split(';');
    const [date = '', author = '', ...name] = parts.length > 2 ? parts : ['', '', ...parts];
    return {
      id: hashOf(url ?? cell),
      name: name.join(';') || (url?.split('/').at(-1) ?? cell),
      url,
      author: account(author, file),
      created_at: file.instant(date),
    };
  });
}

/** `comment;date;author;seconds` */
export function readWorklogs(
  cells: string[],
  file: FileKnowledge,
): { worklogs: SourceWorklog[]; skips: SourceSkip[] } {
  const occurrences = new Map<string, number>();
  const worklogs: SourceWorklog[] = [];
  const skips: SourceSkip[] = [];
  for (const cell of cells) {
    const parts = cell.trim().split(';');
    const [seconds = '', author = '', date = ''] = parts.toReversed();
    if (!/^\d+$/.test(seconds)) {
      const reason = 'It does not end with the time spent in seconds.';
      skips.push({ kind: 'worklogs', name: excerpt(cell), reason });
      continue;
    }
    worklogs.push({
      id: numbered(hashOf(author, readWrittenDate(date)), occurrences),
      author: account(author, file),
      seconds: Number(seconds),
      description: parts.slice(0, -3).join(';'),
      created_at: file.instant(date),
    });
  }
  return { worklogs, skips };
}

/** The dates inside the cells of comments, attachments and worklogs. */
export function datesIn(startingWithDate: string[], worklogs: string[]): string[] {
  return [
    ...startingWithDate.map((cell) => cell.slice(0, Math.max(0, cell.indexOf(';')))),
    ...worklogs.map((cell) => cell.split(';').at(-3) ?? ''),
  ];
}

/** The header names the link's type: under "Outward issue link (Blocks)" this issue blocks. */
export function readLink({ header, text }: Cell, isOutward: boolean): SourceRelation {
  const name = header.slice(header.indexOf('('));
  let type: SourceRelation['type'] = DUPLICATES.test(name) ? 'duplicate' : 'relates_to';
  if (BLOCKS.test(name)) type = isOutward ? 'blocking' : 'blocked_by';
  else if (DEPENDS.test(name)) type = isOutward ? 'blocked_by' : 'blocking';
  return { type, issue: text };
}
