import { z } from 'zod';
import type { JsonEntry } from '../json/json-entries';
import { flag, listOf, readEntry, text } from '../json/json-values';
import { ScratchStore } from '../scratch-store';

const member = z.object({ id: text, username: text, fullName: text });
const label = z.object({ id: text, name: text, color: text });
const list = z.object({ id: text, name: text, closed: flag });
const checklist = z.object({
  id: text,
  idCard: text,
  name: text,
  pos: text,
  checkItems: listOf(z.object({ name: text, state: text, pos: text })),
});
const action = z.object({
  id: text,
  type: text,
  date: text,
  memberCreator: member.nullish(),
  data: z
    .object({
      text,
      dateLastEdited: text,
      card: z.object({ id: text }).nullish(),
      list: list.nullish(),
      listAfter: list.nullish(),
    })
    .nullish(),
});
const customField = z.object({
  id: text,
  name: text,
  options: listOf(z.object({ id: text, value: z.object({ text }).nullish() })),
});

export const cardSchema = z.object({
  id: text,
  idShort: text,
  idList: text,
  name: text,
  desc: text,
  closed: flag,
  start: text,
  due: text,
  dueComplete: flag,
  dateCompleted: text,
  dateClosed: text,
  dateLastActivity: text,
  idMemberCreator: text,
  idMembers: listOf(z.string()),
  idLabels: listOf(z.string()),
  labels: listOf(label),
  badges: z.object({ comments: text }).nullish(),
  attachments: listOf(
    z.object({
      id: text,
      name: text,
      url: text,
      isUpload: flag,
      bytes: text,
      mimeType: text,
      date: text,
      idMember: text,
    }),
  ),
  customFieldItems: listOf(
    z.object({
      idCustomField: text,
      idValue: text,
      value: z.object({ text, number: text, date: text, checked: text }).nullish(),
    }),
  ),
  // A card that is exported alone carries what a board keeps beside its cards.
  list: list.nullish(),
  members: listOf(member),
  actions: listOf(action),
  checklists: listOf(checklist),
  customFields: listOf(customField),
});

export type Card = z.infer<typeof cardSchema>;
export type Member = z.infer<typeof member>;
export type Label = z.infer<typeof label>;
export type Action = z.infer<typeof action>;
export type Checklist = z.infer<typeof checklist>;

interface StoredPart {
  action?: Action;
  checklist?: Checklist;
  /** The position of the same card's part before this one. */
  previous?: number;
}

export const BOARD_KEYS = ['lists', 'labels', 'members', 'customFields', 'actions', 'checklists'];
export const CREATION = /^(?:createCard|copyCard|emailCard|convertToCardFromCheckItem)$/;
export const COMMENT = /^(?:commentCard|copyCommentCard)$/;

/** What cards refer to. A board can list it before or after them, so it is read first. */
export class TrelloBoard {
  readonly lists = new Map<string, z.infer<typeof list>>();
  readonly labels = new Map<string, Label>();
  readonly members = new Map<string, Member>();
  readonly customFields = new Map<string, z.infer<typeof customField>>();
  /** Comments and checklists grow with the number of cards, so they wait on disk. */
  private readonly store = new ScratchStore();
  private readonly lastStored = new Map<string, number>();

  add({ key, value }: JsonEntry): void {
    const place = `an entry under "${key}"`;
    if (value === null) return;
    if (key === 'lists') index(this.lists, [readEntry(list, value, place)]);
    if (key === 'labels') index(this.labels, [readEntry(label, value, place)]);
    if (key === 'members') index(this.members, [readEntry(member, value, place)]);
    if (key === 'customFields') index(this.customFields, [readEntry(customField, value, place)]);
    if (key === 'checklists') {
      const found = readEntry(checklist, value, place);
      this.keep(found.idCard, { checklist: found });
    }
    // Other actions have other shapes, and are not imported.
    const { type } =
      key === 'actions' ? readEntry(z.object({ type: text }), value, place) : { type: '' };
    if (COMMENT.test(type) || CREATION.test(type)) {
      const found = readEntry(action, value, place);
      this.learnFrom(found);
      this.keep(found.data?.card?.id ?? '', { action: found });
    }
  }

  /** The card with its actions and checklists, wherever the file has them. */
  complete(card: Card): Card {
    index(this.lists, card.list ? [{ ...card.list, id: card.idList }] : []);
    index(this.members, card.members);
    index(this.customFields, card.customFields);
    for (const each of card.actions) this.learnFrom(each);
    const kept = [...this.partsOf(card.id)].reverse();
    const or = <Item>(own: Item[], others: Item[]): Item[] => (own.length > 0 ? own : others);
    return {
      ...card,
      labels: or(
        card.labels,
        card.idLabels.flatMap((id) => this.labels.get(id) ?? []),
      ),
      actions: or(
        card.actions,
        kept.flatMap((each) => each.action ?? []),
      ),
      checklists: or(
        card.checklists,
        kept.flatMap((each) => each.checklist ?? []),
      ),
    };
  }

  /** A card exported alone has its list's name only in its history. */
  listOf(card: Card): z.infer<typeof list> | undefined {
    const mentioned = card.actions.flatMap(({ data }) => [data?.listAfter, data?.list]);
    return (
      this.lists.get(card.idList) ?? mentioned.find((each) => each?.id === card.idList) ?? undefined
    );
  }

  close(): void {
    this.store.close();
  }

  /** People who have left the board are named only by what they did. */
  private learnFrom({ memberCreator }: Action): void {
    if (memberCreator && !this.members.has(memberCreator.id)) index(this.members, [memberCreator]);
  }

  private keep(cardId: string, part: StoredPart): void {
    const previous = this.lastStored.get(cardId);
    this.lastStored.set(cardId, this.store.add(JSON.stringify({ ...part, previous })));
  }

  private *partsOf(cardId: string): Generator<StoredPart> {
    for (let position = this.lastStored.get(cardId); position !== undefined;) {
      const part = JSON.parse(this.store.get(position)) as StoredPart;
      yield part;
      position = part.previous;
    }
  }
}

function index<Item extends { id: string }>(byId: Map<string, Item>, items: Item[]): void {
  for (const item of items) byId.set(item.id, item);
}
