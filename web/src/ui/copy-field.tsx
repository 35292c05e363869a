import { Check, Copy } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { ReactElement } from 'react';
import { Button } from './button';
import { tellLinkCopied } from './copy-link';
import { copyText } from './copy-text';
import { Input } from './input';
import { toast } from './toast';

const CONFIRMATION_MS = 2000;

/** A read-only value, such as a link or a token, with a Copy button. */
export function CopyField({ label, value }: { label: string; value: string }): ReactElement {
  const inputRef = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);

  useEffect(() => {
    if (!isCopied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function copy(): Promise<void> {
    if (await copyText(value)) {
      setCopied(true);
      if (/^https?:\/\//.test(value)) tellLinkCopied();
      return;
    }
    inputRef.current?.select();
    toast({
      kind: 'error',
      message: 'The browser refused to copy.',
      detail: 'The text is selected, so you can copy it by hand.',
    });
  }

  return (
    <div className="flex w-full min-w-0 gap-2">
      <Input
        ref={inputRef}
        readOnly
        aria-label={label}
        value={value}
        onFocus={(event) => event.target.select()}
        className="truncate font-mono text-sm"
      />
      <Button icon={isCopied ? <Check className="text-success" /> : <Copy />} onClick={copy}>
        {isCopied ? 'Copied' : 'Copy'}
      </Button>
    </div>
  );
}
