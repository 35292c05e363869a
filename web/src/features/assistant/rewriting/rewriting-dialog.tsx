import {
  callOf,
  CHAT_FAILURE,
  tone,
  updateIssue,
  updatePage,
  type Rewriting,
  type TextOperation,
} from '@slipway/shared-types';
import type { Editor } from '@tiptap/react';
import { ChevronDown, RotateCw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { usePerform } from '../../../data/use-perform';
import { Banner } from '../../../ui/banner';
import { Button } from '../../../ui/button';
import { Dialog, DialogFooter } from '../../../ui/dialog';
import { Menu } from '../../../ui/menu';
import { MenuItem } from '../../../ui/menu-items';
import { Spinner } from '../../../ui/spinner';
import { ModelText } from '../model-text';
import { insertBeside, replaceSelection, selectedHtml } from './selection-edits';
import { useRewriting, type Attempt } from './use-rewriting';

const OPERATIONS: [TextOperation, string][] = [
  ['PARAPHRASE', 'Paraphrase'],
  ['SIMPLIFY', 'Simplify'],
  ['ELABORATE', 'Elaborate'],
  ['SUMMARIZE', 'Summarize'],
  ['GET_TITLE', 'Suggest a title'],
];
const CHOICE_CLASS = 'data-[chosen=true]:bg-selection data-[chosen=true]:text-accent';

interface RewritingDialogProps {
  editor: Editor;
  /** Such as `page:{id}`, for a text that has a title. */
  documentName: string | undefined;
  onClose(): void;
}

/** Nothing reaches the text until the user accepts the preview. */
export function RewritingDialog(props: RewritingDialogProps): ReactElement {
  const { editor, documentName, onClose } = props;
  const { perform } = usePerform();
  const [[html, words]] = useState(() => {
    const { doc, selection } = editor.state;
    return [selectedHtml(editor), doc.textBetween(selection.from, selection.to, ' ')] as const;
  });
  const [attempt, start] = useRewriting(html);
  const [obstacle, setObstacle] = useState<string>();
  const [kind, id = ''] = documentName?.split(':') ?? [];

  function accept(apply: (result: Rewriting) => void): void {
    if (!attempt?.result) return;
    if (!editor.isEditable) return setObstacle('This text can no longer be edited.');
    apply(attempt.result);
    onClose();
  }

  function replace(): void {
    if (selectedHtml(editor) === html) accept((result) => replaceSelection(editor, result.html));
    else
      setObstacle('Someone has changed the selected text meanwhile. Insert the result below it.');
  }

  function rename({ text: name }: Rewriting): void {
    const args = { id, patch: { name } };
    const call = kind === 'page' ? callOf(updatePage, args) : callOf(updateIssue, args);
    perform(call, { label: `Title changed to “${name}”`, announce: true });
  }

  const insert = (side: 'above' | 'below') => (): void =>
    accept((result) => insertBeside(editor, result.html, side));
  const ways: [label: string, run: () => void][] =
    attempt?.task === 'GET_TITLE'
      ? [['Insert as a heading', insert('above')]]
      : [
          ['Insert below', insert('below')],
          ['Replace', replace],
        ];
  if (attempt?.task === 'GET_TITLE' && id) ways.push(['Use as the title', () => accept(rename)]);

  return (
    <Dialog open onOpenChange={onClose} title="Rewrite with AI" size="lg">
      <div className="shrink-0 border-s-2 ps-3 text-second">
        <p dir="auto" className="line-clamp-3 wrap-anywhere">
          {words}
        </p>
      </div>
      <div role="group" aria-label="Operation" className="flex flex-wrap gap-1.5">
        {OPERATIONS.map(([task, label]) => (
          <Button
            key={task}
            size="sm"
            data-chosen={attempt?.task === task}
            className={CHOICE_CLASS}
            onClick={() => start({ task })}
          >
            {label}
          </Button>
        ))}
        <Menu
          trigger={
            <Button size="sm" data-chosen={attempt?.task === 'TONE'} className={CHOICE_CLASS}>
              {attempt?.tone ? `Tone: ${attempt.tone}` : 'Change the tone'}
              <ChevronDown size={12} />
            </Button>
          }
        >
          {tone.options.map((one) => (
            <MenuItem key={one} onSelect={() => start({ task: 'TONE', tone: one })}>
              <span className="capitalize">{one}</span>
            </MenuItem>
          ))}
        </Menu>
      </div>
      <Preview attempt={attempt} />
      {obstacle && <Banner kind="error">{obstacle}</Banner>}
      <DialogFooter>
        {(attempt?.result ?? attempt?.failure) && attempt && (
          <Button
            variant="ghost"
            icon={<RotateCw />}
            className="me-auto"
            onClick={() => start(attempt)}
          >
            Try again
          </Button>
        )}
        <Button onClick={onClose}>{attempt ? 'Discard' : 'Cancel'}</Button>
        {ways.map(([label, run], index) => (
          <Button
            key={label}
            variant={index === ways.length - 1 ? 'primary' : 'secondary'}
            disabled={!attempt?.result}
            onClick={run}
          >
            {label}
          </Button>
        ))}
      </DialogFooter>
    </Dialog>
  );
}

function Preview({ attempt }: { attempt: Attempt | undefined }): ReactElement {
  if (attempt?.failure) {
    const { cause, isOutage } = attempt.failure;
    return <Banner kind="error">{isOutage ? `${CHAT_FAILURE} ${cause}` : cause}</Banner>;
  }
  return (
    <section
      aria-label="Preview"
      aria-live="polite"
      aria-busy={attempt && !attempt.result}
      tabIndex={0}
      className="min-h-28 overflow-y-auto rounded-lg border bg-surface p-3"
    >
      {attempt?.text ? (
        <ModelText text={attempt.text} />
      ) : (
        <p className="flex items-center gap-2 text-third">
          {attempt && <Spinner />}
          {attempt
            ? 'Writing…'
            : 'Choose what to do. Your text stays as it is until you accept the result.'}
        </p>
      )}
    </section>
  );
}
