import { z } from 'zod';
import { audience } from '../../access/audiences';
import { id, name, summary } from '../../fields';
import { defineEntity, inReferenceSet, rowSchema } from '../../sync/entity';

export const estimateType = z.enum(['points', 'categories', 'time']);
export type EstimateType = z.infer<typeof estimateType>;

export const estimateSchema = rowSchema({
  project_id: id,
  name,
  description: summary,
  type: estimateType,
  /** True of the one system that is in use. The others are archived. */
  last_used: z.boolean(),
});

/** A system of estimates. */
export type Estimate = z.infer<typeof estimateSchema>;

export const Estimate = defineEntity<Estimate>({
  name: 'estimate',
  noun: 'Estimate',
  schema: estimateSchema,
  set: inReferenceSet,
  audiences: (estimate) => [audience.project(estimate.project_id)],
});

export const estimatePointSchema = rowSchema({
  project_id: id,
  estimate_id: id,
  /** Its system's, which never changes. */
  type: estimateType,
  /** Its place in the system, from 1. */
  key: z.int(),
  /** A number of points, a number of hours, or a category's name. */
  value: name,
  description: summary,
});

export type EstimatePoint = z.infer<typeof estimatePointSchema>;

export const EstimatePoint = defineEntity<EstimatePoint>({
  name: 'estimate_point',
  noun: 'Estimate',
  schema: estimatePointSchema,
  set: inReferenceSet,
  audiences: (point) => [audience.project(point.project_id)],
});

/** What a point adds to a sum. Categories cannot be added up. */
export function worthOf({ type, value }: Pick<EstimatePoint, 'type' | 'value'>): number {
  return type === 'categories' ? 0 : Number(value);
}

/** Without the noise that adding fractions leaves. */
export function roundedSum(sum: number): number {
  return Math.round(sum * 100) / 100 || 0;
}

/** A value or a sum in words: "5", "XL", "1h 30m". */
export function estimateText(type: EstimateType, value: string | number): string {
  if (type === 'categories') return String(value);
  if (type === 'points') return String(roundedSum(Number(value)));
  const minutes = Math.round(Number(value) * 60);
  const parts = [
    minutes >= 60 && `${Math.floor(minutes / 60)}h`,
    minutes % 60 && `${minutes % 60}m`,
  ];
  return parts.filter(Boolean).join(' ') || '0h';
}
