import { excerpt } from '../excerpt';
import { DateOrderNeeded, type DateOrder } from '../source';
import type { WrittenDate } from './written-date';

/** Infers from all of a file's dates whether 01/02/2024 is in January or in February. */
export class DateOrderSurvey {
  private readonly evidence: Partial<Record<DateOrder, string>> = {};
  private firstAmbiguous: string | undefined;

  observe({ day }: WrittenDate, text: string, where: string): void {
    if (day.day_first === day.month_first) return;
    const place = (): string => `${excerpt(text)} on ${where}`;
    if (day.month_first === null) this.evidence.day_first ??= place();
    else if (day.day_first === null) this.evidence.month_first ??= place();
    else this.firstAmbiguous ??= place();
  }

  /** Adds what another survey has seen. */
  merge(other: DateOrderSurvey): void {
    this.evidence.day_first ??= other.evidence.day_first;
    this.evidence.month_first ??= other.evidence.month_first;
    this.firstAmbiguous ??= other.firstAmbiguous;
  }

  /** The file's own evidence comes first; the user's choice settles what it leaves open. */
  decide(chosen: DateOrder | undefined): { order: DateOrder; warnings: string[] } {
    const { day_first: dayFirst, month_first: monthFirst } = this.evidence;
    if (!this.firstAmbiguous) return { order: chosen ?? 'day_first', warnings: [] };
    if (Boolean(dayFirst) !== Boolean(monthFirst)) {
      const order = dayFirst ? 'day_first' : 'month_first';
      const overruled =
        `Dates were read ${order.replace('_', ' ')}, not in the chosen order, ` +
        `because ${dayFirst ?? monthFirst} can only be read that way.`;
      return { order, warnings: chosen && chosen !== order ? [overruled] : [] };
    }
    const mixed = dayFirst
      ? [`The file has both day-first dates (${dayFirst}) and month-first dates (${monthFirst}).`]
      : [];
    if (chosen) return { order: chosen, warnings: mixed };
    const question =
      `The date ${this.firstAmbiguous} can be read day first or month first. ` +
      'Choose the date order.';
    throw new DateOrderNeeded([...mixed, question].join(' '));
  }
}
