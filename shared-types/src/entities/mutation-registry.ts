import type { Mutation } from '../sync/mutation';
import * as exported from './definitions';
import { exportedByName } from './exported-by-name';

/** Every mutation that `definitions.ts` exports: the ones that clients may send. */
export const mutations = exportedByName<Mutation>(exported, 'policy');
