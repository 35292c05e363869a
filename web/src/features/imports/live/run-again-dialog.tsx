import type { ServiceJob } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { useForm } from '../../../data/use-form';
import { Dialog } from '../../../ui/dialog';
import { FormFooter } from '../../../ui/form-dialog';

interface RunAgainDialogProps {
  job: ServiceJob;
  onRun(job: ServiceJob): Promise<void>;
  onClose(): void;
}

export function RunAgainDialog({ job, onRun, onClose }: RunAgainDialogProps): ReactElement {
  const form = useForm([], () => onRun(job).then(onClose));
  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="sm"
      title="Re Run Import Job"
      description={`This imports ${job.config.project.name} again. New and changed issues come over, none is duplicated, and what was edited in Slipway is kept.`}
    >
      <form onSubmit={form.onSubmit} className="flex flex-col gap-4">
        <FormFooter
          form={form}
          action={form.isBusy ? 'Processing' : 'Continue'}
          onClose={onClose}
          busy={form.isBusy}
        />
      </form>
    </Dialog>
  );
}
