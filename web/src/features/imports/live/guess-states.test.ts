import { ASANA_STATES } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { guessState } from './guess-states';

const state = (name, group) => ({ id: name, name, group });
const STATES = [
  state('Todo', 'unstarted'),
  state('In Progress', 'started'),
  state('Done', 'completed'),
];
const guesses = (...sources) => sources.map((source) => guessState(source, sources, STATES));

test('a state goes to its namesake, or to its group if it is alone there', () => {
  expect(guesses(state('TO DO', 'backlog'), state('Closed', 'completed'))).toEqual([
    { id: 'Todo' },
    { id: 'Done' },
  ]);
});

test('a state that would lose its meaning is created', () => {
  const sources = [
    state('QA', 'started'),
    state('In progress', 'started'),
    state('No', 'cancelled'),
  ];
  expect(guesses(...sources)).toEqual([
    { name: 'QA', group: 'started' },
    { id: 'In Progress' },
    { name: 'No', group: 'cancelled' },
  ]);
});

test('Asana’s completed tasks go to a state that exists, beside any sections', () => {
  const sources = [state('Shipped', 'completed'), state('Launched', 'completed')];
  expect(guesses(ASANA_STATES.completed, ...sources)[0]).toEqual({ id: 'Done' });
});
