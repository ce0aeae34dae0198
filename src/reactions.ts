import type { Reaction } from './core/programs/changes.ts';
import { type AlertListener, scanAfterChange } from './features/alerts/index.ts';
import { reopenCases } from './features/cases/index.ts';
import { retireAfterWithdrawal, trainAfterChange } from './features/generations/index.ts';
import { checkAfterChange } from './features/spectral/index.ts';

/** What follows every change to a program, in this order. Threads that commit changes load this too. */
export default [scanAfterChange, trainAfterChange, checkAfterChange, retireAfterWithdrawal] satisfies Reaction[];

/** What follows every scan, and every alert that is raised or reopened outside one. */
export const alertListeners: AlertListener[] = [reopenCases];
