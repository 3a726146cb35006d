import { runs, type Model } from '../support/model';

const watching = runs('watchPreference');

export default {
  events: [
    { type: 'toggled' },
    { type: 'preference.read', theme: 'dark' },
    { type: 'preference.read', theme: 'light' },
  ],
  states: { unknown: watching, light: watching, dark: watching },
  transitions: {
    'theme: preference.read [prefers dark]': 'dark / apply',
    'theme: preference.read [else]': 'light / apply',
    'light: toggled': 'dark / store, apply',
    'dark: toggled': 'light / store, apply',
  },
} satisfies Model;
