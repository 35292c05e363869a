import { TaskItem, TaskList } from '@tiptap/extension-list';

/** The box that starts an item, as Markdown renderers and web pages write it. */
function boxOf(item: Element): Element | undefined {
  const first = item.firstElementChild;
  const box = first?.tagName === 'P' ? first.firstElementChild : first;
  const isBox = box?.tagName === 'INPUT' && box.getAttribute('type') === 'checkbox';
  return isBox && !box.previousSibling?.textContent?.trim() ? box : undefined;
}

function isTaskList(list: Element | null): boolean {
  const items = [...(list?.children ?? [])];
  return /^[OU]L$/.test(list?.tagName ?? '') && items.some(boxOf);
}

export const Tasks = TaskList.extend({
  parseHTML() {
    const boxed = { tag: 'ul, ol', priority: 51 };
    return [
      ...(this.parent?.() ?? []),
      { ...boxed, getAttrs: (list: HTMLElement) => isTaskList(list) && null },
    ];
  },
});

export const Task = TaskItem.extend({
  parseHTML() {
    const getAttrs = (item: HTMLElement): Record<string, boolean> | false =>
      isTaskList(item.parentElement) && { checked: Boolean(boxOf(item)?.hasAttribute('checked')) };
    return [...(this.parent?.() ?? []), { tag: 'li', priority: 51, getAttrs }];
  },
  addAttributes: () => ({
    checked: {
      default: false,
      keepOnSplit: false,
      parseHTML: (item) => ['', 'true'].includes(item.getAttribute('data-checked') ?? 'no') || null,
      renderHTML: ({ checked }) => ({ 'data-checked': checked }),
    },
  }),
}).configure({ nested: true });
