import { defineSemanticTokens, defineTokens } from '@chakra-ui/react';

const values = <Value>(table: Record<string, Value>) =>
  Object.fromEntries(Object.entries(table).map(([name, value]) => [name, { value }]));

const STEPS = [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 24];
const scale = values(Object.fromEntries(STEPS.map((step) => [step, `${step / 4}rem`])));

export const tokens = defineTokens({
  fonts: values({
    body: "'Readex Pro Variable', system-ui, sans-serif",
    mono: 'ui-monospace, monospace',
  }),
  fontSizes: values({
    xs: '0.75rem',
    sm: '0.875rem',
    md: '1rem',
    reading: '1.0625rem',
    lg: '1.125rem',
    xl: '1.375rem',
    '2xl': '1.625rem',
    '3xl': '2rem',
  }),
  fontWeights: values({ normal: 380, medium: 500, semibold: 600 }),
  spacing: scale,
  sizes: {
    ...scale,
    ...values({ full: '100%', touch: '2.75rem', reading: '45rem', page: '64rem' }),
  },
  radii: values({ sm: '0.375rem', md: '0.625rem', lg: '1rem', full: '9999px' }),
  durations: values({ quick: '0.15s', toggle: '0.3s', shared: '0.5s', panel: '0.5s' }),
  zIndex: values({ sticky: 10, nav: 20, dropdown: 30, modal: 40, tooltip: 50, toast: 60 }),
});

export const PRESS_SCALE = 0.95;
export const HOVER_SCALE = 1.05;

const themed = (light: string, dark: string) => ({ value: { base: light, _dark: dark } });

type Shades = Record<
  'solid' | 'contrast' | 'fg' | 'subtle' | 'muted',
  [light: string, dark: string]
>;

/**
 * `solid` is a fill with `contrast` on it; `fg` is text, on a surface or on `subtle`; `muted` is a
 * border.
 */
const palette = (shades: Shades) =>
  Object.fromEntries(Object.entries(shades).map(([name, pair]) => [name, themed(...pair)]));

/** A course's colour. Its fill is dark enough to be text too. */
const hue = (solid: Shades['solid'], subtle: Shades['subtle'], muted: Shades['muted']) =>
  palette({ solid, contrast: ['#ffffff', '#0b121c'], fg: solid, subtle, muted });

export const semanticTokens = defineSemanticTokens({
  colors: {
    bg: {
      DEFAULT: themed('#f8f5ef', '#0b121c'),
      panel: themed('#fffefc', '#141e2c'),
      raised: themed('#fffefc', '#1c2939'),
      muted: themed('#f0ebe2', '#202e40'),
      backdrop: themed('rgb(16 32 38 / 0.5)', 'rgb(2 6 12 / 0.72)'),
      // Diagrams are drawn for paper, in either theme.
      picture: { value: '#ffffff' },
    },
    fg: { DEFAULT: themed('#1b2a30', '#e6edf3'), muted: themed('#55636a', '#9fb0c2') },
    /** Lines on a picture. */
    ink: { value: '#1b2a30' },
    border: { DEFAULT: themed('#e3dccf', '#28374b'), control: themed('#848e92', '#65788f') },
    primary: palette({
      solid: ['#0b5f6b', '#56c2cf'],
      contrast: ['#ffffff', '#052228'],
      fg: ['#0b5f6b', '#7dd5df'],
      subtle: ['#e2f0f1', '#12313d'],
      muted: ['#a9d0d4', '#235565'],
    }),
    success: palette({
      solid: ['#27762f', '#6fce78'],
      contrast: ['#ffffff', '#08230c'],
      fg: ['#1f6427', '#8fdf97'],
      subtle: ['#e6f3df', '#16331f'],
      muted: ['#aed5a2', '#2d5c37'],
    }),
    danger: palette({
      solid: ['#b9302a', '#f58a82'],
      contrast: ['#ffffff', '#310a07'],
      fg: ['#a52822', '#ffa9a2'],
      subtle: ['#fce9e5', '#3b1e24'],
      muted: ['#eeb6ae', '#6e353a'],
    }),
    warning: palette({
      solid: ['#e9a823', '#ecb84b'],
      contrast: ['#2e1f00', '#2e1f00'],
      fg: ['#7d5100', '#f4cd7a'],
      subtle: ['#fdf1d4', '#362c17'],
      muted: ['#e9c979', '#675222'],
    }),
    neutral: palette({
      solid: ['#1b2a30', '#e6edf3'],
      contrast: ['#fffefc', '#0b121c'],
      fg: ['#435157', '#bccad8'],
      subtle: ['#f0ebe2', '#202e40'],
      muted: ['#d6cebf', '#35475e'],
    }),
    blue: hue(['#1d5bc4', '#8db8ff'], ['#e5eefc', '#172c4d'], ['#b3cbf2', '#2b4a7c']),
    pink: hue(['#b02672', '#f79cc9'], ['#fbe7f1', '#3a1d35'], ['#efb5d2', '#683257']),
    sky: hue(['#066a99', '#6fcdf7'], ['#dff1fa', '#103045'], ['#a3d3ea', '#1f526f']),
    violet: hue(['#6d3bc9', '#c0a6ff'], ['#efe9fc', '#2a234d'], ['#cfbdf3', '#4a3c80']),
    slate: hue(['#475c7a', '#aebfd9'], ['#e8ecf3', '#243247'], ['#bcc7d9', '#3d5070']),
    plum: hue(['#8c2c9c', '#e3a1ef'], ['#f6e7f8', '#341f44'], ['#deb6e5', '#5b3670']),
    indigo: hue(['#3d40a8', '#a9b0ff'], ['#e9eafa', '#212850'], ['#c0c3ee', '#3b4485']),
  },
  shadows: {
    card: themed('0 1px 2px rgb(60 45 20 / 0.05)', '0 1px 2px rgb(0 0 0 / 0.3)'),
    float: themed('0 10px 32px rgb(27 42 48 / 0.18)', '0 10px 32px rgb(0 0 0 / 0.55)'),
  },
});
