import { describe } from 'vitest';
import { useServer } from '../support/test-server';
import { testMcp } from './other-tools/mcp';
import { testPlaneApi } from './other-tools/plane-api';
import { testPlanePlanning } from './other-tools/plane-planning';
import { testSameEffects } from './other-tools/same-effects';
import { testTokens } from './other-tools/tokens';

const server = useServer({ RATE_LIMITS: 'on', OUTBOUND_ALLOW: '127.0.0.1' });

describe('API tokens', () => testTokens(server));
describe('Plane’s API, by Plane’s SDK', () => testPlaneApi(server));
describe('Planning, by Plane’s SDK', () => testPlanePlanning(server));
describe('MCP, by the official client', () => testMcp(server));
describe('Every way in', () => testSameEffects(server));
