import { useEffect, useState } from 'react';
import { absoluteUrl } from '../../data/address';
import { useLink } from '../../data/use-sync-status';

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 30_000;

interface ImageSource {
  address: string | undefined;
  hasFailed: boolean;
  onError(): void;
}

/**
 * Shows a file from this browser until it is sent, and then from the server. One that a co-author
 * is still sending is asked for again, ever less often.
 */
export function useImageSource(src: string, file: File | undefined): ImageSource {
  const [local, setLocal] = useState<{ src: string; address: string }>();
  const [failure, setFailure] = useState<{ src: string; count: number; isOver: boolean }>();
  const hasFailed = failure?.src === src && !failure.isOver;
  const isOffline = useLink() === 'offline';
  const isOwn = src.startsWith('/');

  useEffect(() => {
    if (!file) return;
    const reader = new FileReader();
    reader.addEventListener('load', () => setLocal({ src, address: String(reader.result) }));
    reader.readAsDataURL(file);
  }, [src, file]);

  useEffect(() => {
    if (!hasFailed || !isOwn) return undefined;
    const probe = new Image();
    const listening = new AbortController();
    const settle = (isOver: boolean) => (): void =>
      setFailure({ src, count: isOffline ? 0 : failure.count + 1, isOver });
    probe.addEventListener('load', settle(true), listening);
    probe.addEventListener('error', settle(false), listening);
    const pause = isOffline ? Infinity : FIRST_RETRY_MS * 2 ** failure.count;
    const delay = Math.min(LONGEST_RETRY_MS, pause);
    const timer = setTimeout(() => (probe.src = absoluteUrl(src)), delay);
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [hasFailed, isOwn, isOffline, src, failure]);

  const stored = isOwn ? absoluteUrl(src) : src;
  return {
    address: local?.src === src ? local.address : file ? undefined : stored,
    hasFailed,
    onError() {
      setLocal(undefined);
      setFailure({ src, count: 0, isOver: false });
    },
  };
}
