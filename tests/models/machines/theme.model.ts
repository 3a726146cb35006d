import { runs, type Model } from '../support/model';

const watching = runs('watchPreference');

export default {
  events: [
    { type: 'toggled' },
    { type: 'preference.read', theme: 'dark' },
    { type: 'preference.read', theme: 'light' },
  ],
  states: { unknown: watching, light: watching, dark: watching },
} satisfies Model;
