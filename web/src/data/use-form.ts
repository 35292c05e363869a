import { Refusal } from '@slipway/shared-types';
import { useRef, useState, type SyntheticEvent } from 'react';
import { errorMessage } from '../ui/error-message';

export interface Form<Field extends string> {
  onSubmit(event: SyntheticEvent): void;
  isBusy: boolean;
  /** Why the last try failed, field by field. */
  errors: Partial<Record<Field, string>>;
  /** The same, when the cause is not one of the form's fields. */
  error: string | undefined;
}

/** Runs a form's action once at a time, and sorts its failure by the fields that the form shows. */
export function useForm<const Field extends string = never>(
  fields: readonly Field[],
  action: () => unknown,
): Form<Field> {
  const isRunning = useRef(false);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<unknown>();

  async function onSubmit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    setFailure(undefined);
    try {
      await action();
    } catch (error) {
      setFailure(error);
    }
    isRunning.current = false;
    setBusy(false);
  }

  const errors: Form<Field>['errors'] = {};
  for (const field of fields) {
    const sentence = failure instanceof Refusal && failure.details.fields?.[field];
    // Beside its field, a sentence need not spell out the API's name for it.
    if (sentence) errors[field] = sentence.replace(`“${field}”`, 'This');
  }
  const isExplained = !failure || Object.keys(errors).length > 0;
  return { onSubmit, isBusy, errors, error: isExplained ? undefined : errorMessage(failure) };
}
