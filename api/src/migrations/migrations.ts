import type { Migration } from '../core/database/migrations';
import { fullIssues } from './full-issues';
import { nestedPages } from './nested-pages';
import { typedIssues } from './typed-issues';

/** Only ever appended to. The first format is 1, and each migration adds one. */
export const MIGRATIONS: readonly Migration[] = [fullIssues, nestedPages, typedIssues];
