import { all, styleOf, unwrap } from './elements';

/** An item that its program wrote beside the others, with its depth as a number. */
interface FlatItem {
  /** What stands in the text for it. */
  element: Element;
  content: Node[];
  level: number;
  /** Tells two lists apart that follow each other. */
  listId: string;
  /** Undefined for a bullet. */
  number: number | undefined;
}

interface OpenList {
  list: HTMLElement;
  level: number;
  listId: string;
}

const WORD_ITEM = /mso-list:\s*(l\d+)\s+level(\d+)/i;
/** Such as `1.`, `(a)`, `iv)` and `2.1`. A bare `o` is a bullet. */
const NUMBERING = /^\(?(?:\d+(?:\.\d+)*[.)]?|[\p{L}]{1,5}[.)])$/u;

function nest(items: FlatItem[]): void {
  let open: OpenList[] = [];
  for (const { element, content, level, listId, number } of items) {
    const tag = number === undefined ? 'UL' : 'OL';
    if (element.previousElementSibling !== open[0]?.list) open = [];
    open = open.filter((outer) => outer.level <= level);
    const last = open.at(-1);
    if (last?.level === level && (last.list.tagName !== tag || last.listId !== listId)) open.pop();

    const around = open.at(-1);
    let list = around?.level === level ? around.list : undefined;
    if (!list) {
      list = element.ownerDocument.createElement(tag);
      if (number !== undefined && number > 1) list.setAttribute('start', String(number));
      if (around) around.list.lastElementChild?.append(list);
      else element.before(list);
      open.push({ list, level, listId });
    }
    list.appendChild(element.ownerDocument.createElement('li')).append(...content);
    element.remove();
  }
}

/** Word writes the bullet or number as text, in a span that it marks to be ignored. */
function markerOf(paragraph: Element): HTMLElement | undefined {
  return all(paragraph, 'span').find((span) => /mso-list:\s*Ignore/i.test(styleOf(span)));
}

function wordItems(body: HTMLElement): FlatItem[] {
  return all(body, 'p').flatMap((element) => {
    const [, listId, level] = WORD_ITEM.exec(styleOf(element)) ?? [];
    if (!listId || element.closest('li')) return [];
    const marker = markerOf(element);
    const text = marker?.textContent.trim() ?? '';
    marker?.remove();
    const number = NUMBERING.test(text) ? Number(/(\d+)\D*$/.exec(text)?.[1] ?? 1) : undefined;
    const line = element.ownerDocument.createElement('p');
    line.append(...element.childNodes);
    return { element, content: [line], level: Number(level), listId, number };
  });
}

/** Word on the web gives each item a list of its own, in a wrapper of its own. */
function webWordItems(body: HTMLElement): FlatItem[] {
  for (const wrapper of all(body, 'div.ListContainerWrapper')) unwrap(wrapper);
  return all(body, 'li[data-aria-level]').flatMap((item) => {
    const list = item.parentElement;
    if (!list) return [];
    const start = Number(list.getAttribute('start') ?? 1);
    list.before(item);
    if (list.childElementCount === 0) list.remove();
    return {
      element: item,
      content: [...item.childNodes],
      level: Number(item.dataset['ariaLevel']),
      listId: item.dataset['listid'] ?? '',
      number: list.tagName === 'OL' ? start : undefined,
    };
  });
}

/** Google Docs draws a task's box as an image, and strikes its text through when it is done. */
function markTasks(body: HTMLElement): void {
  for (const item of all(body, 'li[role=checkbox]')) {
    item.querySelector(':scope > img')?.remove();
    item.dataset['type'] = 'taskItem';
    item.dataset['checked'] = item.getAttribute('aria-checked') ?? 'false';
    item.parentElement?.setAttribute('data-type', 'taskList');
    if (item.dataset['checked'] !== 'true') continue;
    for (const part of [item, ...all(item, 'span')]) part.style.removeProperty('text-decoration');
  }
}

/** Makes real, nested lists of what office programs write instead. */
export function rebuildLists(body: HTMLElement): void {
  nest(wordItems(body));
  nest(webWordItems(body));
  markTasks(body);
  // Google Docs and LibreOffice put a nested list beside its item.
  for (const list of all(body, 'ul > ul, ul > ol, ol > ul, ol > ol')) {
    if (list.previousElementSibling?.tagName === 'LI') list.previousElementSibling.append(list);
    else unwrap(list);
  }
}
