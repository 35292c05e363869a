import { describe } from 'vitest';
import { useServer } from '../support/test-server';
import { testMcp } from './other-tools/mcp';
import { testPlaneApi } from './other-tools/plane-api';
import { testTokens } from './other-tools/tokens';

const server = useServer({ RATE_LIMITS: 'on' });

describe('API tokens', () => testTokens(server));
describe('Plane’s API, by Plane’s SDK', () => testPlaneApi(server));
describe('MCP, by the official client', () => testMcp(server));
