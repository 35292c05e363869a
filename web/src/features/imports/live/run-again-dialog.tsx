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
      description="Are you sure you want to re-run this job? This will start the import process again for this project."
    >
      <form onSubmit={form.onSubmit} className="flex flex-col gap-4">
        <p className="wrap-anywhere text-second">
          New and changed issues of <bdi>{job.config.project.name}</bdi> come over, none is
          duplicated, and what was edited in Slipway is kept.
        </p>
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
