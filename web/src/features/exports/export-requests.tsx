import { Signal } from '@slipway/shared-types';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import type { ExportRequest } from './export-dialog';

const ExportDialog = lazy(() => import('./export-dialog'));
const requests = new Signal<ExportRequest>();

export function openExportDialog(request: ExportRequest): void {
  requests.emit(request);
}

export function ExportDialogHost(): ReactNode {
  const [request, setRequest] = useState<ExportRequest>();
  useEffect(() => requests.listen(setRequest), []);
  if (!request) return null;
  return (
    <Suspense>
      <ExportDialog {...request} onClose={() => setRequest(undefined)} />
    </Suspense>
  );
}
