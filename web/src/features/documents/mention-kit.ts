import { Plugin } from '@tiptap/pm/state';
import type { NodeView } from '@tiptap/pm/view';
import { Extension, type Editor, type JSONContent } from '@tiptap/react';
import { Suggestion, type SuggestionMatch, type Trigger } from '@tiptap/suggestion';
import { AtSign, CircleDot, FileText } from 'lucide-react';
import type { WorkspaceSession } from '../../data/workspace-session';
import type { MentionKind } from './mention-choices';
import { showCurrentName } from './mention-name';
import { MentionPicker } from './mention-picker';
import type { TextKit, TextPlace } from './text-kit';

/** The words may hold spaces, as titles do, but "@ 5 o'clock" is no mention. */
const TYPED_MENTION = /@(?!\s)([^@]{0,80})$/;

/** After a Latin letter an "@" is an address. Chinese and Japanese leave no space before a name. */
const WORD_END = /\w$/;

function findTypedMention({ $position: { nodeBefore, pos } }: Trigger): SuggestionMatch {
  const [text, query = ''] = TYPED_MENTION.exec(nodeBefore?.text ?? '') ?? [];
  return text ? { range: { from: pos - text.length, to: pos }, query, text } : null;
}

function mentionView(session: WorkspaceSession, userId: string): NodeView {
  const dom = document.createElement('span');
  Object.assign(dom.dataset, { type: 'mention', id: userId });
  return { dom, destroy: showCurrentName(session, dom) };
}

/** Gives an editor current names, and an `@` picker of people, pages and issues. */
export function mentionKit(session: WorkspaceSession, place: () => TextPlace): TextKit {
  const picker = new MentionPicker(place);

  const mentions = Extension.create({
    name: 'mentionPicker',
    // The open list gets Enter, Tab and Esc before the text does.
    priority: 1100,
    addProseMirrorPlugins() {
      const names = new Plugin({
        props: { nodeViews: { mention: (node) => mentionView(session, String(node.attrs['id'])) } },
      });
      const suggestion = Suggestion<never, JSONContent>({
        editor: this.editor,
        allowSpaces: true,
        findSuggestionMatch: findTypedMention,
        allow({ editor, state, range }) {
          const at = state.doc.resolve(range.from);
          const isCode = at.nodeAfter?.marks.some(({ type }) => type.spec.code);
          const takesMention = at.parent.type.contentMatch.matchType(
            state.schema.node('mention').type,
          );
          return (
            editor.isFocused &&
            !WORD_END.test(at.nodeBefore?.text ?? '') &&
            !isCode &&
            !!takesMention
          );
        },
        command({ editor, range, props: node }) {
          editor.commands.insertContentAt(range, [node, { type: 'text', text: ' ' }]);
        },
        render: () => picker,
      });
      return [names, suggestion];
    },
  });

  const start = (kind: MentionKind) => (editor: Editor) => {
    const isInWord = WORD_END.test(editor.state.selection.$from.nodeBefore?.text ?? '');
    editor.view.focus();
    picker.only = kind;
    editor.view.dispatch(editor.state.tr.insertText(isInWord ? ' @' : '@'));
  };

  return {
    extensions: [mentions],
    inserts: [
      { label: 'Mention a person', icon: AtSign, keywords: 'member user', run: start('People') },
      { label: 'Mention a page', icon: FileText, keywords: 'link wiki', run: start('Pages') },
      { label: 'Mention an issue', icon: CircleDot, keywords: 'link ticket', run: start('Issues') },
    ],
  };
}
