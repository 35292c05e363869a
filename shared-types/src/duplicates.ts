import { z } from 'zod';
import { id } from './fields';

export const duplicateSchema = z.object({
  id,
  name: z.string(),
  project_id: id,
  sequence_id: z.int(),
  state_id: id,
  score: z.number().describe('From 0 to 1'),
  likely: z.boolean().describe('Whether it is worth showing unasked'),
});
export type Duplicate = z.infer<typeof duplicateSchema>;
