import { AUTH_ERROR, Refusal } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { enter } from '../../data/account';
import { useForm } from '../../data/use-form';
import { Button } from '../../ui/button';
import { CodeField } from './entry-fields';
import { EntryForm } from './entry-form';

/** Signs in at a route, and says whether a second factor is still owed. */
export async function owesSecondFactor(path: string, body: object): Promise<boolean> {
  try {
    await enter(path, body);
    return false;
  } catch (error) {
    const isOwed =
      error instanceof Refusal && error.details.error_code === AUTH_ERROR.SECOND_FACTOR_REQUIRED;
    if (!isOwed) throw error;
    return true;
  }
}

export function SecondFactorStep({ onBack }: { onBack(): void }): ReactElement {
  const [code, setCode] = useState('');
  const form = useForm(['code'], () => enter('/auth/second-factor/', { code }));
  return (
    <>
      <EntryForm form={form} action="Verify">
        <CodeField
          label="Code from your authenticator app"
          hint="Or one of your recovery codes."
          value={code}
          error={form.errors.code}
          onChange={setCode}
        />
      </EntryForm>
      <Button variant="ghost" onClick={onBack}>
        Start again
      </Button>
    </>
  );
}
