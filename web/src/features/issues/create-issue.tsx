import { can, Draft, Project, Signal } from '@slipway/shared-types';
import { SquarePen } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useRights, useRow, useRows } from '../../data/use-rows';
import { useCommands } from '../../ui/commands';
import { Dialog } from '../../ui/dialog';
import { draftRequested } from './create/draft-requests';
import type { IssueText } from './create/issue-form';
import { NewIssue } from './create/new-issue';

export { openDraft } from './create/draft-requests';

const NO_TEXT: IssueText = { name: '', description_html: '' };
const NEW = 'new';

const requested = new Signal();

/** Opens the dialog for a new issue, in the project and with the filters that are on screen. */
export function openCreateIssue(): void {
  requested.emit();
}

/** Mount it once per workspace. Text that is typed and not sent is there again next time. */
export function CreateIssueHost(): ReactElement {
  const rights = useRights();
  const projects = useRows(Project)
    .filter((project) => can.editProjectWork(rights, project.id))
    .sort((a, b) => a.name.localeCompare(b.name));
  const [first] = projects;
  /** `NEW`, or the id of a draft. */
  const [subject, setSubject] = useState<string>();
  const [unsent, setUnsent] = useState<Record<string, Partial<IssueText>>>({});
  const draft = useRow(Draft, subject);
  const key = subject ?? NEW;
  const stored = draft ? { name: draft.name, description_html: draft.description_html } : NO_TEXT;
  const close = (): void => setSubject(undefined);

  useEffect(() => requested.listen(() => setSubject(NEW)), []);
  useEffect(() => draftRequested.listen(setSubject), []);
  useCommands(
    first ? [{ label: 'New issue', icon: SquarePen, shortcuts: ['C'], run: openCreateIssue }] : [],
  );

  return (
    <Dialog
      open={subject !== undefined}
      onOpenChange={close}
      title={draft ? 'Draft' : 'New issue'}
      size="lg"
    >
      {first ? (
        <NewIssue
          key={key}
          projects={projects}
          fallback={first}
          draft={draft}
          text={{ ...stored, ...unsent[key] }}
          onText={(changes) => setUnsent((all) => ({ ...all, [key]: { ...all[key], ...changes } }))}
          onStored={() => setUnsent((all) => ({ ...all, [key]: {} }))}
          onClose={close}
        />
      ) : (
        <p className="text-second">Issues belong to a project. Create or join one first.</p>
      )}
    </Dialog>
  );
}
