import { projectIdentifier } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { suggestIdentifier } from './suggest-identifier';

test.each([
  ['Checkout', 'CHE'],
  ['Ödeme', 'ODE'],
  ['R&D - Phase 1', 'RDP1'],
  ['修复登录页面', '修复登'],
  ['한국어 프로젝트', '한프'],
])('a project named %s is offered the valid identifier %s', (name, identifier) => {
  expect(projectIdentifier.parse(suggestIdentifier(name, []))).toBe(identifier);
});

test('an identifier that is taken gets the next free number', () => {
  expect(suggestIdentifier('Checkout', ['CHE', 'CHE2'])).toBe('CHE3');
});
