import type { ProposedChange } from '@slipway/shared-types';
import { useMutation } from '@tanstack/react-query';
import { Check, PencilLine } from 'lucide-react';
import { Fragment, useRef, type MouseEvent, type ReactElement } from 'react';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Chip } from '../../ui/chip';
import { SourceLink } from './source-link';

const STATUSES = {
  proposed: { words: 'Proposed', tone: 'accent' },
  discarded: { words: 'Discarded', tone: 'neutral' },
  applying: { words: 'Confirmed', tone: 'warning' },
  applied: { words: 'Done', tone: 'success' },
  refused: { words: 'Refused', tone: 'danger' },
} as const;

interface ChangeCardProps {
  change: ProposedChange;
  canConfirm: boolean;
  onDecide(isConfirmed: boolean): Promise<void>;
}

/** Shows every field of a proposal in full, since confirming it applies them all. */
export function ChangeCard({ change, canConfirm, onDecide }: ChangeCardProps): ReactElement {
  const { title, details, warning, status, error, result } = change;
  const decision = useMutation({ mutationFn: onDecide });
  const isDeciding = useRef(false);
  const decide = (isConfirmed: boolean) => (press: MouseEvent) => {
    // By the second press of a double click, another card may have moved under the pointer.
    if (press.detail > 1 || isDeciding.current) return;
    isDeciding.current = true;
    decision.mutate(isConfirmed, { onSettled: () => (isDeciding.current = false) });
  };
  const failure = error ?? decision.error?.message;
  return (
    <div role="group" aria-label={title} className="flex flex-col gap-3 rounded-lg border p-3">
      <div className="flex items-start gap-2">
        <PencilLine className="mt-0.5 text-second" />
        <bdi className="flex-1 font-medium wrap-anywhere">{title}</bdi>
        <Chip role="status" tone={STATUSES[status].tone} className="shrink-0">
          {STATUSES[status].words}
        </Chip>
      </div>
      <dl className="grid grid-cols-[fit-content(35%)_minmax(0,1fr)] gap-x-4 gap-y-1.5 empty:hidden">
        {details.map(({ label, value }) => (
          <Fragment key={label}>
            <dt className="text-second">{label}</dt>
            <dd dir="auto" className="wrap-anywhere whitespace-pre-wrap">
              {value}
            </dd>
          </Fragment>
        ))}
      </dl>
      {warning && status === 'proposed' && <Banner kind="warning">{warning}</Banner>}
      {failure && <Banner kind="error">{failure}</Banner>}
      {status === 'applying' && (
        <Banner>Its outcome has not been reported. Check it before you ask for it again.</Banner>
      )}
      {result && (
        <div className="flex">
          <SourceLink source={result} />
        </div>
      )}
      {status === 'proposed' && (
        <div className="flex justify-end gap-2">
          <Button size="sm" disabled={decision.isPending} onClick={decide(false)}>
            Discard
          </Button>
          {canConfirm && (
            <Button
              size="sm"
              variant="primary"
              icon={<Check />}
              busy={decision.isPending}
              onClick={decide(true)}
            >
              Confirm
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
