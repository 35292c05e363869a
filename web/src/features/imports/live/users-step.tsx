import { X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Banner } from '../../../ui/banner';
import { Checkbox } from '../../../ui/checkbox';
import { errorMessage } from '../../../ui/error-message';
import { FileDrop } from '../../../ui/file-drop';
import { IconButton } from '../../../ui/icon-button';
import type { WizardState } from './use-wizard';

const MOST_MEGABYTES = 5;

async function readUsers(file: File): Promise<string> {
  if (!/\.csv$/i.test(file.name)) throw new Error(`Invalid file type: “${file.name}” is no CSV.`);
  if (file.size > MOST_MEGABYTES * 1024 * 1024) {
    throw new Error(`A users CSV can be at most ${MOST_MEGABYTES} MB.`);
  }
  const text = await file.text();
  const [header = ''] = text.trimStart().split('\n', 1);
  const columns = header.split(/[,;\t]/).map((name) => name.toLowerCase().replace(/[^a-z]/g, ''));
  if (columns.includes('username') && columns.includes('email')) return text;
  throw new Error('Missing fields! The first row needs the columns “User name” and “email”.');
}

function UsersFile({ wizard: { answers, answer } }: { wizard: WizardState }): ReactElement {
  const [error, setError] = useState<string>();
  const [isReading, setReading] = useState(false);

  async function take(file: File | undefined): Promise<void> {
    if (!file) return;
    setReading(true);
    try {
      answer('usersFile', { name: file.name, text: await readUsers(file) });
      setError(undefined);
    } catch (caught) {
      setError(errorMessage(caught));
    }
    setReading(false);
  }

  if (answers.usersFile) {
    const remove = (
      <IconButton label="Remove the file" size="xs" onClick={() => answer('usersFile', undefined)}>
        <X />
      </IconButton>
    );
    return (
      <Banner kind="success" action={remove}>
        <span className="font-medium">Users CSV added!</span> {answers.usersFile.name}
      </Banner>
    );
  }
  return (
    <>
      <FileDrop
        label="Drop the users CSV here, or choose a file"
        hint="It needs the columns “User name” and “email”. Nobody is invited or mailed."
        onFiles={([file]) => void take(file)}
      />
      {isReading && (
        <p role="status" className="text-second">
          Processing…
        </p>
      )}
      {error && <Banner kind="error">{error}</Banner>}
      <p className="text-second">
        To get it, open Users in{' '}
        <a
          href="https://admin.atlassian.com"
          target="_blank"
          rel="noreferrer"
          className="underline"
        >
          Atlassian Administration
        </a>{' '}
        and choose Export users.
      </p>
    </>
  );
}

export function UsersStep({ wizard }: { wizard: WizardState }): ReactElement {
  const { answers, answer } = wizard;
  const { skipsUsers = false, dropsNames = false } = answers;
  return (
    <>
      <Checkbox
        label="Skip importing user data"
        checked={skipsUsers}
        onCheckedChange={(checked) => answer('skipsUsers', checked)}
      />
      {skipsUsers ? (
        <>
          <Checkbox
            label="Keep people’s names as placeholders"
            checked={!dropsNames}
            onCheckedChange={(checked) => answer('dropsNames', !checked)}
          />
          <Banner kind="warning">
            {dropsNames
              ? 'Issues, comments and all else from Jira will be shown as created by you. You can still add users later.'
              : 'People whose address Jira hides will be placeholders. You can match them to members later.'}
          </Banner>
        </>
      ) : (
        <UsersFile wizard={wizard} />
      )}
    </>
  );
}
