import { escapeHtml } from '../escape-html';
import { readJsonEntries } from '../json/json-entries';
import { readEntry } from '../json/json-values';
import { markdownToHtml } from '../markdown/markdown-to-html';
import type { SourceField, SourcePerson } from '../source';
import type { TextFile } from '../text-file';
import type { FileKnowledge, FileReader, IssueDetails, IssueDraft } from './file-format';
import { missingComments } from './missing-comments';
import {
  BOARD_KEYS,
  cardSchema,
  COMMENT,
  CREATION,
  TrelloBoard,
  type Action,
  type Card,
  type Checklist,
  type Label,
  type Member,
} from './trello-board';

const COLORS = new Map(
  Object.entries({
    green: '#4bce97',
    yellow: '#e2b203',
    orange: '#faa53d',
    red: '#f87462',
    purple: '#9f8fef',
    blue: '#579dff',
    sky: '#60c6d2',
    lime: '#94c748',
    pink: '#e774bb',
    black: '#8590a2',
  }),
);
const CAPPED = 'Trello’s export holds only the latest 1,000 actions, and this comment is older.';

/** A board, or else cards without one. */
export function trelloJson(file: TextFile, isBoard: boolean): FileReader {
  return {
    format: 'trello_json',
    idPrefix: 'trello:',
    async *drafts(notes) {
      const board = new TrelloBoard();
      try {
        if (isBoard) {
          for await (const entry of readJsonEntries(file, { keys: BOARD_KEYS })) board.add(entry);
        }
        for (const { name, closed } of board.lists.values()) if (!closed) notes?.status({ name });
        const comments = { held: 0, missing: 0 };
        let position = 0;
        const cards = readJsonEntries(
          file,
          isBoard ? { keys: ['cards'] } : { wholeDocuments: true },
        );
        for await (const { value } of cards) {
          const place = `card ${(position += 1)}`;
          const card = board.complete(readEntry(cardSchema, value, place));
          for (const label of card.labels) {
            const color = COLORS.get(label.color.split('_')[0] ?? '');
            if (color) notes?.labelColor(labelName(label), color);
          }
          comments.held += commentsOf(card).length;
          comments.missing += shortfall(card);
          yield translate(card, board, place);
        }
        if (comments.missing === 0) return;
        notes?.warn(
          'comments are missing',
          `The file holds ${comments.held} of the cards’ ${comments.held + comments.missing} ` +
            'comments, because Trello exports only the latest 1,000 actions.',
        );
      } finally {
        board.close();
      }
    },
  };
}

/** A label may be only a colour. */
function labelName({ name, color }: Label): string {
  return name.trim() || color.charAt(0).toUpperCase() + color.slice(1).replace('_', ' ');
}

function commentsOf(card: Card): Action[] {
  const comments = card.actions.filter(({ type }) => COMMENT.test(type));
  return comments.sort((a, b) => a.date.localeCompare(b.date));
}

function shortfall(card: Card): number {
  return Math.max(0, (Number(card.badges?.comments) || 0) - commentsOf(card).length);
}

function personOf(member: Member | null | undefined): SourcePerson | null {
  const name = member?.fullName || member?.username;
  return name ? { id: member.id || name, name } : null;
}

/** An id starts with the second in which it was made. */
function creationOf(id: string): string {
  if (!/^[\da-f]{24}$/.test(id)) return '';
  return new Date(parseInt(id.slice(0, 8), 16) * 1000).toISOString();
}

function translate(card: Card, board: TrelloBoard, place: string): IssueDraft {
  const list = board.listOf(card);
  const created = creationOf(card.id);
  const lastChange = card.dateLastActivity || created;
  const unnamed = card.customFieldItems.some((item) => !board.customFields.has(item.idCustomField));
  return {
    place,
    id: card.id,
    number: Number(card.idShort),
    title: card.name,
    status: list ? { name: list.name } : null,
    outcome: card.dueComplete ? 'completed' : undefined,
    labels: card.labels.map(labelName),
    dates: {
      start: card.start,
      target: card.due,
      created,
      updated: card.dateLastActivity,
      completed: card.dateCompleted,
      archived: card.closed || list?.closed ? card.dateClosed || lastChange : '',
    },
    unusedColumns: unnamed ? ['custom fields that the file does not name'] : [],
    details: (file) => detailsOf(card, board, file),
  };
}

function detailsOf(card: Card, board: TrelloBoard, file: FileKnowledge): IssueDetails {
  const uploads = card.attachments.filter(({ isUpload }) => isUpload);
  const convert = (markdown: string): string =>
    markdownToHtml(markdown, {
      personNamed: (handle) =>
        personOf([...board.members.values()].find(({ username }) => username === handle)) ??
        undefined,
      attachmentAt: (address) => uploads.find(({ id }) => id && address.includes(`/${id}/`))?.id,
    });
  const creator = card.actions.find(({ type }) => CREATION.test(type))?.memberCreator;
  const checklists = byPosition(card.checklists).map((each) => checklistHtml(each, convert));
  return {
    description_html: convert(card.desc) + checklists.join(''),
    author: personOf(creator ?? board.members.get(card.idMemberCreator)),
    assignees: card.idMembers.map((id) => personOf(board.members.get(id)) ?? { id, name: id }),
    fields: card.customFieldItems.flatMap((item) => fieldOf(item, board, file) ?? []),
    attachments: uploads.map((upload) => ({
      id: upload.id || upload.url,
      name: upload.name,
      url: upload.url || null,
      size: Number(upload.bytes) || null,
      content_type: upload.mimeType || null,
      author: personOf(board.members.get(upload.idMember)),
      created_at: file.instant(upload.date),
    })),
    links: card.attachments
      .filter(({ isUpload }) => !isUpload)
      .map(({ url, name }) => ({ url, title: name === url ? null : name })),
    comments: commentsOf(card).map(({ id, date, data, memberCreator }) => ({
      id: id || date,
      author: personOf(memberCreator),
      html: convert(data?.text ?? ''),
      created_at: file.instant(date),
      updated_at: file.instant(data?.dateLastEdited ?? ''),
    })),
    skips: missingComments(card.name, shortfall(card), CAPPED),
  };
}

function byPosition<Item extends { pos: string }>(items: Item[]): Item[] {
  return items.toSorted((a, b) => Number(a.pos) - Number(b.pos));
}

function checklistHtml(checklist: Checklist, convert: (markdown: string) => string): string {
  const items = byPosition(checklist.checkItems).map(({ name, state }) => {
    const html = convert(name);
    // An item must start with a paragraph, which "1. Call" or "# of seats" would not give.
    const content = html.startsWith('<p>') ? html : `<p>${escapeHtml(name)}</p>`;
    return `<li data-type="taskItem" data-checked="${state === 'complete'}">${content}</li>`;
  });
  const heading = checklist.name && `<h3>${escapeHtml(checklist.name)}</h3>`;
  return heading + (items.length > 0 ? `<ul data-type="taskList">${items.join('')}</ul>` : '');
}

function fieldOf(
  { idCustomField, idValue, value }: Card['customFieldItems'][number],
  board: TrelloBoard,
  file: FileKnowledge,
): SourceField | undefined {
  const field = board.customFields.get(idCustomField);
  if (!field) return undefined;
  const { name } = field;
  const option = field.options.find(({ id }) => id === idValue)?.value?.text;
  if (option) return { name, kind: 'option', value: option };
  const day = file.day(value?.date ?? '');
  if (day) return { name, kind: 'date', value: day };
  const number = parseFloat(value?.number ?? '');
  if (Number.isFinite(number)) return { name, kind: 'number', value: number };
  if (value?.checked) return { name, kind: 'boolean', value: value.checked === 'true' };
  return value?.text ? { name, kind: 'text', value: value.text } : undefined;
}
