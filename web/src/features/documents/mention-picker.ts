import { newId } from '@slipway/shared-types';
import { ReactRenderer } from '@tiptap/react';
import {
  exitSuggestion,
  type SuggestionKeyDownProps,
  type SuggestionProps,
} from '@tiptap/suggestion';
import { isComposing } from '../../ui/keyboard';
import type { PickerOption } from '../../ui/picker';
import { MentionList, type MentionListProps } from './mention-list';

type Suggesting = SuggestionProps<PickerOption, PickerOption>;

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** Shows the list while an `@` is being completed, and gives it the keys that it needs. */
export class MentionPicker {
  private readonly id = newId();
  private people: readonly PickerOption[] = [];
  private active = 0;
  private open:
    | { list: ReactRenderer<unknown, MentionListProps>; props: Suggesting; close(): void }
    | undefined;

  constructor(private readonly search: (query: string) => readonly PickerOption[]) {}

  onStart(props: Suggesting): void {
    const { editor } = props;
    const { view } = editor;
    const className = 'pointer-events-auto z-50';
    const list = new ReactRenderer(MentionList, { editor, className, props: this.listProps() });
    const unmount = props.mount(list.element);
    const listening = new AbortController();
    const { signal } = listening;

    // In a dialog, this Esc closes the list only. The editor never sees it there.
    view.dom.toggleAttribute('data-keeps-escape', true);
    const leaveOnEscape = (event: KeyboardEvent): void => {
      if (event.key === 'Escape' && !isComposing(event)) exitSuggestion(view);
    };
    view.dom.addEventListener('keydown', leaveOnEscape, { signal });
    view.dom.addEventListener('blur', () => editor.isDestroyed || exitSuggestion(view), { signal });

    function close(): void {
      listening.abort();
      unmount();
      list.destroy();
      for (const name of ['data-keeps-escape', 'aria-activedescendant', 'aria-controls']) {
        view.dom.removeAttribute(name);
      }
    }
    this.open = { list, props, close };
    this.onUpdate(props);
  }

  onUpdate(props: Suggesting): void {
    if (!this.open) return;
    this.open.props = props;
    this.people = this.search(props.query);
    this.show(0);
  }

  onKeyDown({ event }: SuggestionKeyDownProps): boolean {
    const person = this.people[this.active];
    if (!this.open || !person || isComposing(event) || event.ctrlKey || event.metaKey) return false;
    const step = STEPS[event.key];
    if (step) this.show((this.active + step + this.people.length) % this.people.length);
    else if (event.key === 'Enter' || event.key === 'Tab') this.open.props.command(person);
    else return false;
    return true;
  }

  onExit(): void {
    this.open?.close();
    this.open = undefined;
  }

  private show(active: number): void {
    if (!this.open) return;
    this.active = active;
    this.open.list.updateProps(this.listProps());
    const { dom } = this.open.props.editor.view;
    const links = { 'aria-controls': this.id, 'aria-activedescendant': `${this.id}-${active}` };
    for (const [name, value] of Object.entries(links)) {
      if (this.people.length > 0) dom.setAttribute(name, value);
      else dom.removeAttribute(name);
    }
  }

  private listProps(): MentionListProps {
    const { id, people, active } = this;
    return { id, people, active, onPick: (person) => this.open?.props.command(person) };
  }
}
