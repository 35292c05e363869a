import { guests } from './rows';

export const ANALYTICS = { 'GET P/state-history/': [guests(200)] };
