import { describe } from 'vitest';
import { useServer } from '../support/test-server';
import { testLinks } from './code-hosts/links';
import { testRepositorySync } from './code-hosts/repository-sync';

const server = useServer({ OUTBOUND_ALLOW: '127.0.0.1' });

describe('links', () => testLinks(server));
describe('repository sync', () => testRepositorySync(server));
