import { X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Banner } from '../../../ui/banner';
import { Checkbox } from '../../../ui/checkbox';
import { errorMessage } from '../../../ui/error-message';
import { FileDrop } from '../../../ui/file-drop';
import { IconButton } from '../../../ui/icon-button';
import type { WizardState } from './use-wizard';

const MOST_MEGABYTES = 5;

/** Its `status` is shown in bold, before the cause. */
class UnfitFile extends Error {
  constructor(
    readonly status: string,
    cause: string,
  ) {
    super(cause);
  }
}

async function readUsers(file: File): Promise<string> {
  if (!/\.csv$/i.test(file.name)) {
    throw new UnfitFile('Invalid file type', `“${file.name}” is not a CSV file.`);
  }
  if (file.size > MOST_MEGABYTES * 1024 * 1024) {
    throw new Error(`A users CSV can be at most ${MOST_MEGABYTES} MB.`);
  }
  const text = await file.text();
  if (!text.trim()) throw new Error(`“${file.name}” is empty.`);
  const [header = ''] = text.trimStart().split('\n', 1);
  const columns = header.split(/[,;\t]/).map((name) => name.toLowerCase().replace(/[^a-z]/g, ''));
  if (columns.includes('username') && columns.includes('email')) return text;
  throw new UnfitFile(
    'Missing fields!',
    'The first row needs the columns “User name” and “email”.',
  );
}

function UsersFile({ wizard: { answers, answer } }: { wizard: WizardState }): ReactElement {
  const { usersFile } = answers;
  const [failure, setFailure] = useState<unknown>();
  const [isReading, setReading] = useState(false);

  async function take(file: File | undefined): Promise<void> {
    if (!file) return;
    setReading(true);
    setFailure(undefined);
    try {
      answer('usersFile', { name: file.name, text: await readUsers(file) });
    } catch (error) {
      setFailure(error);
    }
    setReading(false);
  }

  const remove = (
    <IconButton label="Remove the file" size="xs" onClick={() => answer('usersFile', undefined)}>
      <X />
    </IconButton>
  );
  return (
    <>
      <FileDrop
        label="Drop the users CSV here, or choose a file"
        hint="It needs the columns “User name” and “email”. Nobody is invited or mailed."
        disabled={isReading || usersFile !== undefined}
        onFiles={([file]) => void take(file)}
      />
      {isReading && <Banner>Processing...</Banner>}
      {usersFile && (
        <Banner kind="success" action={remove}>
          <p className="font-medium">Users CSV added!</p>
          {usersFile.name}
        </Banner>
      )}
      {failure !== undefined && (
        <Banner kind="error" onDismiss={() => setFailure(undefined)}>
          {failure instanceof UnfitFile && <p className="font-medium">{failure.status}</p>}
          {errorMessage(failure)}
        </Banner>
      )}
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
  const { skipsUsers = false, keepsNames = false } = answers;
  return (
    <>
      <Checkbox
        label="Skip importing User data"
        checked={skipsUsers}
        onCheckedChange={(checked) => answer('skipsUsers', checked)}
      />
      {skipsUsers ? (
        <>
          <Checkbox
            label="Keep people’s names as placeholders"
            checked={keepsNames}
            onCheckedChange={(checked) => answer('keepsNames', checked)}
          />
          <Banner kind="warning">
            {keepsNames
              ? 'People whose address Jira hides will be placeholders. You can match them to members later.'
              : 'Skipping user import will result in issues, comments, and other data from Jira being created by the user performing the migration in Slipway. You can still manually add users later.'}
          </Banner>
        </>
      ) : (
        <UsersFile wizard={wizard} />
      )}
    </>
  );
}
