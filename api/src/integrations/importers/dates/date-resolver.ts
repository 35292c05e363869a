import { tzOffset } from '@date-fns/tz';
import type { DateOrder } from '../source';
import { DAY_MS, type WrittenDate } from './written-date';

const MINUTE_MS = 60_000;

/** Turns written dates into instants and calendar days, given a day order and a time zone. */
export class DateResolver {
  private readonly offsetsByDay = new Map<number, number>();

  constructor(
    private readonly order: DateOrder,
    private readonly timezone: string,
  ) {}

  instant(date: WrittenDate | null): string | null {
    return date && new Date(this.timestamp(date)).toISOString();
  }

  /** yyyy-MM-dd. Midnight stands for a whole day, so it is not moved into another zone. */
  day(date: WrittenDate | null): string | null {
    if (!date) return null;
    let local = this.wallClock(date);
    if (date.offset !== null && date.millisecondOfDay !== 0) {
      const timestamp = this.timestamp(date);
      local = timestamp + this.offsetAt(timestamp);
    }
    return new Date(local).toISOString().slice(0, 10);
  }

  private wallClock({ day, millisecondOfDay }: WrittenDate): number {
    // A written date exists under at least one order.
    const midnight = day[this.order] ?? day.day_first ?? day.month_first ?? Number.NaN;
    return midnight + millisecondOfDay;
  }

  /** A time that a clock change repeats or skips is read with the offset from before the change. */
  private timestamp(date: WrittenDate): number {
    const wallClock = this.wallClock(date);
    if (date.offset !== null) return wallClock - date.offset * MINUTE_MS;
    const before = this.offsetAt(wallClock - DAY_MS);
    if (this.offsetAt(wallClock - before) === before) return wallClock - before;
    const after = this.offsetAt(wallClock + DAY_MS);
    return wallClock - (this.offsetAt(wallClock - after) === after ? after : before);
  }

  /** Looking an offset up is slow, and it is the same all day unless the clocks change. */
  private offsetAt(timestamp: number): number {
    const day = Math.floor(timestamp / DAY_MS);
    const offset = this.offsetAtStartOf(day);
    return offset === this.offsetAtStartOf(day + 1) ? offset : this.lookUp(timestamp);
  }

  private offsetAtStartOf(day: number): number {
    const offset = this.offsetsByDay.get(day) ?? this.lookUp(day * DAY_MS);
    this.offsetsByDay.set(day, offset);
    return offset;
  }

  private lookUp(timestamp: number): number {
    return Math.round(tzOffset(this.timezone, new Date(timestamp)) * MINUTE_MS);
  }
}
