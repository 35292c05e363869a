import type { ReactElement } from 'react';
import { Button } from '../../ui/button';
import type { DateOrder } from './use-imports';

interface DateOrderQuestionProps {
  file: File;
  question: string;
  onAnswer: (order: DateOrder) => void;
  onCancel: () => void;
}

export function DateOrderQuestion({
  file,
  question,
  onAnswer,
  onCancel,
}: DateOrderQuestionProps): ReactElement {
  return (
    <div className="flex flex-col gap-3">
      <div role="alert" className="flex flex-col gap-1 wrap-anywhere">
        <h3 className="font-semibold">How are dates written in “{file.name}”?</h3>
        <p className="text-second">{question}</p>
      </div>
      <div className="flex flex-wrap gap-2">
        <Button onClick={() => onAnswer('day_first')}>
          Day first <span className="font-normal text-second">31/12</span>
        </Button>
        <Button onClick={() => onAnswer('month_first')}>
          Month first <span className="font-normal text-second">12/31</span>
        </Button>
        <Button variant="ghost" onClick={onCancel}>
          Cancel
        </Button>
      </div>
    </div>
  );
}
