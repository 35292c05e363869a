import { ReactRenderer, type JSONContent } from '@tiptap/react';
import {
  exitSuggestion,
  type SuggestionKeyDownProps,
  type SuggestionProps,
} from '@tiptap/suggestion';
import { createRef } from 'react';
import { flushSync } from 'react-dom';
import { isComposing } from '../../ui/keyboard';
import type { MentionKind } from './mention-choices';
import { MentionList, type MentionKeys, type MentionListProps } from './mention-list';
import type { TextPlace } from './text-kit';

type Suggesting = SuggestionProps<never, JSONContent>;

/** Shows the list while an `@` is being completed, and gives it the keys that it needs. */
export class MentionPicker {
  /** Narrows the next list, or the one that is open, to one kind. */
  only: MentionKind | undefined;
  private readonly keys = createRef<MentionKeys>();
  private open:
    | { list: ReactRenderer<unknown, MentionListProps>; props: Suggesting; close(): void }
    | undefined;

  constructor(private readonly place: () => TextPlace) {}

  onStart(props: Suggesting): void {
    const { editor } = props;
    const { view } = editor;
    const className = 'pointer-events-auto z-50';
    const list = new ReactRenderer(MentionList, {
      editor,
      className,
      props: this.listProps(props),
    });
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
      view.dom.removeAttribute('data-keeps-escape');
    }
    this.open = { list, props, close };
  }

  onUpdate(props: Suggesting): void {
    if (!this.open) return;
    this.open.props = props;
    this.open.list.updateProps(this.listProps(props));
  }

  onKeyDown({ event }: SuggestionKeyDownProps): boolean {
    if (!this.open || isComposing(event) || event.ctrlKey || event.metaKey) return false;
    return flushSync(() => this.keys.current?.press(event.key) ?? false);
  }

  onExit(): void {
    this.open?.close();
    this.open = undefined;
    this.only = undefined;
  }

  private listProps({ editor, query }: Suggesting): MentionListProps {
    const { only, keys } = this;
    const onPick = (node: JSONContent): void => this.open?.props.command(node);
    return { text: editor.view.dom, place: this.place(), query, only, keys, onPick };
  }
}
