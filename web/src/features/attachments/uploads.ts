import { demandAttachableSize, newId, Refusal, Signal } from '@slipway/shared-types';
import { useSyncExternalStore } from 'react';
import { basePath } from '../../data/address';
import { request, upload } from '../../data/http';
import { errorMessage } from '../../ui/error-message';
import { toast } from '../../ui/toast';

const PROGRESS_MS = 16;

export interface Upload {
  key: string;
  issueId: string;
  file: File;
  /** From 0 to 1. */
  share: number;
  /** The attachment that it becomes, once the server has named it. */
  assetId?: string;
  /** Its bytes have arrived, so it can no longer be cancelled. */
  isSent?: boolean;
  error?: string;
  cancel(): void;
  retry(): void;
}

interface Announced {
  asset_id: string;
  upload_data: { url: string; fields: Record<string, string> };
}

export interface UploadTarget {
  issueId: string;
  /** Asked for at each step, because the issue may move to another project meanwhile. */
  path(): string;
  onAttached(id: string, file: File): void;
}

const changed = new Signal();
/** Kept outside React, so that an upload goes on when its issue is closed. */
let uploads: readonly Upload[] = [];

function warnOfLoss(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

function publish(next: readonly Upload[]): void {
  uploads = next;
  if (next.some(({ error }) => !error)) window.addEventListener('beforeunload', warnOfLoss);
  else window.removeEventListener('beforeunload', warnOfLoss);
  changed.emit();
}

export function useUploads(issueId: string): Upload[] {
  return useSyncExternalStore(changed.listen, () => uploads).filter(
    (one) => one.issueId === issueId,
  );
}

/** The page may only call its own origin, which need not be the public address that it is told. */
function ownPathOf(address: string): string {
  const { pathname, search } = new URL(address);
  return pathname.slice(basePath.length) + search;
}

function reasonOf(error: unknown): string {
  const isUnreachable = error instanceof Refusal && error.code === 'unavailable';
  return isUnreachable && !navigator.onLine
    ? 'You are offline. Files can be attached once you are back online.'
    : errorMessage(error);
}

export async function startUpload(file: File, target: UploadTarget): Promise<void> {
  const key = newId();
  const cancelling = new AbortController();
  const { signal } = cancelling;
  const update = (patch: Partial<Upload>): void =>
    publish(uploads.map((one) => (one.key === key ? { ...one, ...patch } : one)));
  const drop = (): void => publish(uploads.filter((one) => one.key !== key));
  function cancel(): void {
    cancelling.abort();
    drop();
  }
  function retry(): void {
    drop();
    void startUpload(file, target);
  }
  let shownAt = 0;
  function showProgress(share: number): void {
    if (share < 1 && performance.now() - shownAt < PROGRESS_MS) return;
    shownAt = performance.now();
    update({ share });
  }

  publish([...uploads, { key, issueId: target.issueId, file, share: 0, cancel, retry }]);
  try {
    const { name, type, size } = file;
    demandAttachableSize(size);
    const { asset_id, upload_data } = await request<Announced>('POST', `${target.path()}/`, {
      name,
      type,
      size,
    });
    update({ assetId: asset_id });
    const form = new FormData();
    for (const [field, value] of Object.entries(upload_data.fields)) form.append(field, value);
    form.append('file', file);
    await upload(ownPathOf(upload_data.url), form, showProgress, signal);
    update({ share: 1, isSent: true });
    await request('PATCH', `${target.path()}/${asset_id}/`);
    drop();
    target.onAttached(asset_id, file);
  } catch (error) {
    // The server clears away an upload that is never finished.
    if (signal.aborted) return;
    const detail = reasonOf(error);
    update({ error: detail });
    toast({ kind: 'error', message: `“${file.name}” was not attached`, detail, key: 'upload' });
  }
}
