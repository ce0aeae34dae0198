export const COLOURS = {
  main: '#2a62a3',
  faint: '#c9d8ea',
  bad: '#b3261e',
  good: '#2b7a4b',
  caution: '#c47d0e',
  text: '#1c2733',
  muted: '#566270',
  grid: '#e6eaef',
};

/** They differ in lightness too. Give each series its own line style or symbol as well. */
export const SERIES_COLOURS = [
  COLOURS.main,
  COLOURS.caution,
  COLOURS.good,
  '#8a4fa3',
  COLOURS.bad,
  '#3aa0b5',
  COLOURS.muted,
];

/** From none to most. */
export const HEAT_COLOURS = ['#f6f3ee', '#f7d9a8', '#ec9f6a', '#cf5a3f', '#8f1d18'];
