import type { Measure } from '../planning/plan-measure';
import type { AnalyticsSearch } from './analytics-search';
import type { Analysis } from './use-analysis';

export interface CardProps {
  analysis: Analysis;
  measure: Measure;
  search: AnalyticsSearch;
  choose(changes: AnalyticsSearch): void;
}
