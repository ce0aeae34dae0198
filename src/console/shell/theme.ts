import { type CSSVariablesResolver, createTheme } from '@mantine/core';

export const FONTS =
  '"Inter Variable", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", "Noto Sans SC", system-ui, sans-serif';

export const theme = createTheme({
  fontFamily: FONTS,
  fontSizes: { xs: '0.75rem', sm: '0.8125rem', md: '0.875rem', lg: '1rem', xl: '1.125rem' },
  headings: {
    fontFamily: FONTS,
    fontWeight: '600',
    sizes: { h1: { fontSize: '1.375rem' }, h2: { fontSize: '0.9375rem' }, h3: { fontSize: '0.875rem' } },
  },
  colors: {
    navy: [
      '#eef3f9',
      '#dde7f3',
      '#bacde5',
      '#93b1d6',
      '#6c94c5',
      '#4a7bb5',
      '#2a62a3',
      '#1f4e86',
      '#183e6b',
      '#122e50',
    ],
  },
  primaryColor: 'navy',
  primaryShade: 7,
  black: '#1c2733',
  defaultRadius: 'sm',
  respectReducedMotion: true,
  cursorType: 'pointer',
  components: {
    Table: { defaultProps: { highlightOnHover: true, verticalSpacing: 6, fz: 'sm' } },
    Paper: { defaultProps: { radius: 'md' } },
    Modal: { defaultProps: { centered: true } },
    ModalTitle: { defaultProps: { fw: 600, fz: 'lg' } },
  },
});

/** Darker than the library's, so that small text has a contrast of 4.5 to 1. */
export const colourVariables: CSSVariablesResolver = () => ({
  variables: {},
  dark: {},
  light: {
    '--mantine-color-dimmed': '#566270',
    '--mantine-color-placeholder': '#66717e',
    '--mantine-color-navy-light': '#e6eef8',
    '--mantine-color-navy-light-hover': '#dde7f3',
    '--mantine-color-error': '#b3261e',
    '--mantine-color-red-light': '#fdf0ef',
    '--mantine-color-red-light-color': '#9c1f18',
    '--mantine-color-yellow-light': '#fdf6e3',
    '--mantine-color-yellow-light-color': '#6f4e00',
    '--mantine-color-green-light': '#ebf6ee',
    '--mantine-color-green-light-color': '#1d6339',
  },
});
