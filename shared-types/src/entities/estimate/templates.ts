import type { EstimateType } from './estimate';

export const FEWEST_POINTS = 2;
export const MOST_POINTS = 12;

export interface EstimateTemplate {
  name: string;
  values: readonly string[];
  /** What is suggested as it grows. */
  further?: readonly string[];
}

const template = (name: string, values: string, further?: string): EstimateTemplate => ({
  name,
  values: values.split(','),
  further: further?.split(','),
});

export const ESTIMATE_TYPES: Record<EstimateType, { name: string; templates: EstimateTemplate[] }> =
  {
    points: {
      name: 'Points',
      templates: [
        template('Fibonacci', '1,2,3,5,8,13', '21,34,55'),
        template('Linear', '1,2,3,4,5,6', '7,8,9'),
        template('Squares', '1,4,9,16,25,36', '49,64,81'),
      ],
    },
    categories: {
      name: 'Categories',
      templates: [
        template('T-shirt sizes', 'XS,S,M,L,XL,XXL'),
        template('Easy to hard', 'Easy,Medium,Hard,Very Hard'),
      ],
    },
    time: { name: 'Time', templates: [template('Hours', '1,2,3,4,5,6')] },
  };
