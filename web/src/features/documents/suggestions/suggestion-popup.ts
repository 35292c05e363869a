import { newId } from '@slipway/shared-types';
import { ReactRenderer } from '@tiptap/react';
import type { SuggestionProps } from '@tiptap/suggestion';
import { isComposing } from '../../../ui/keyboard';
import { SuggestionList, type Choice, type SuggestionListProps } from './suggestion-list';

export type Suggesting = SuggestionProps<Choice, Choice>;

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };
const EDGE_PX = 8;

/** The list of one suggestion, from the key that starts it until it is taken or left. */
export class SuggestionPopup {
  private readonly id = newId();
  private readonly listening = new AbortController();
  private readonly list: ReactRenderer<unknown, SuggestionListProps>;
  private readonly unmount: () => void;
  private choices: readonly Choice[] = [];
  private active = 0;

  constructor(
    private props: Suggesting,
    private readonly label: string,
    leave: () => void,
  ) {
    const { editor } = props;
    const { dom } = editor.view;
    const className = 'fixed z-50';
    this.list = new ReactRenderer(SuggestionList, { editor, className, props: this.listProps() });
    const { element } = this.list;
    // Outside a dialog, the list could be neither scrolled nor read out.
    (dom.closest('[role=dialog]') ?? document.body).append(element);
    this.unmount = props.mount(element, {
      onPosition({ x, y }) {
        const left = Math.max(EDGE_PX, Math.min(x, innerWidth - element.offsetWidth - EDGE_PX));
        Object.assign(element.style, { left: `${left}px`, top: `${y}px` });
      },
    });

    const { signal } = this.listening;
    // In a dialog the editor never sees this Esc, which the dialog has marked as handled.
    const leaveOnEscape = (event: KeyboardEvent): void => {
      if (event.key === 'Escape' && !isComposing(event)) leave();
    };
    dom.addEventListener('keydown', leaveOnEscape, { signal });
    dom.addEventListener('blur', () => editor.isDestroyed || leave(), { signal });
  }

  update(props: Suggesting, choices: readonly Choice[]): void {
    // Someone else's typing moves the words, and must not move the mark in the list.
    const isSameSearch = props.query === this.props.query && this.active < choices.length;
    this.props = props;
    this.choices = choices;
    this.show(isSameSearch ? this.active : 0);
  }

  handleKey(event: KeyboardEvent): boolean {
    const choice = this.choices[this.active];
    if (!choice || event.ctrlKey || event.metaKey || event.shiftKey) return false;
    const step = STEPS[event.key];
    if (step) this.show((this.active + step + this.choices.length) % this.choices.length);
    else if (event.key === 'Enter' || event.key === 'Tab') this.props.command(choice);
    else return false;
    return true;
  }

  close(): void {
    this.listening.abort();
    this.unmount();
    this.list.element.remove();
    this.list.destroy();
    if (this.choices.length > 0 && !this.props.editor.isDestroyed) this.announce(false);
  }

  private show(active: number): void {
    this.active = active;
    this.list.updateProps(this.listProps());
    if (this.choices.length > 0 || this.isAnnounced()) this.announce(this.choices.length > 0);
  }

  private isAnnounced(): boolean {
    return this.props.editor.view.dom.getAttribute('aria-controls') === this.id;
  }

  private announce(isShown: boolean): void {
    const { dom } = this.props.editor.view;
    const attributes = {
      'aria-controls': this.id,
      'aria-activedescendant': `${this.id}-${this.active}`,
      'data-keeps-escape': '',
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (isShown) dom.setAttribute(name, value);
      else dom.removeAttribute(name);
    }
  }

  private listProps(): SuggestionListProps {
    const { id, label, choices, active } = this;
    const onPick = (choice: Choice): void => this.props.command(choice);
    return { id, label, choices, active, onPick, onPoint: (index) => this.show(index) };
  }
}
