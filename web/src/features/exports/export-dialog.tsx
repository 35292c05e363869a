import type { ExportFormat } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { useForm } from '../../data/use-form';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Dialog, DialogFooter } from '../../ui/dialog';
import { ExportList } from './export-list';
import { FORMAT_HINTS, FormatChoice } from './format-choice';
import { useExports, type ExportSubject } from './use-exports';

const RECENT = 5;

export interface ExportRequest {
  name: string;
  subject: ExportSubject;
}

export default function ExportDialog({
  name,
  subject,
  onClose,
}: ExportRequest & { onClose(): void }): ReactElement {
  const { jobs, start } = useExports();
  const [format, setFormat] = useState<ExportFormat>('csv');
  const form = useForm([], () => start(subject, format));
  const recent = jobs.data?.filter((job) => job.name === name).slice(0, RECENT) ?? [];
  const error = form.error ?? jobs.error?.message;
  return (
    <Dialog open onOpenChange={onClose} title={`Export “${name}”`} size="sm">
      <div className="flex flex-col items-start gap-2">
        <FormatChoice value={format} onChange={setFormat} />
        <p className="text-second">{FORMAT_HINTS[format]}</p>
      </div>
      {recent.length > 0 && (
        <div className="rounded-lg border">
          <ExportList jobs={recent} />
        </div>
      )}
      {error && <Banner kind="error">{error}</Banner>}
      <DialogFooter>
        <Button onClick={onClose}>Done</Button>
        <Button variant="primary" busy={form.isBusy} onClick={form.onSubmit}>
          Export
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
