import { afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { setLanguage } from '../../src/messages';
import { AXE_OPTIONS } from '../support/axe';
import { poorContrast } from './contrast';

// A file is loaded in English, whichever language the last one's stories left behind.
await setLanguage('en');

// The margin that Storybook gives a story, and the app a page. Some components reach into it.
document.body.style.padding = '1rem';

beforeAll(() => {
  globalThis.globalProjectAnnotations.parameters.a11y.options = {
    ...AXE_OPTIONS,
    reporter: 'no-passes',
    // Checked below, in both themes.
    rules: { 'color-contrast': { enabled: false } },
  };
});

const logError = console.error;
let errors = [];

beforeEach(() => {
  errors = [];
  console.error = (...parts) => errors.push(parts.join(' '));
});

// Storybook would close a page only as the next story opens, which would be blamed for its doings.
afterEach(async ({ story }) => {
  if (story.parameters.isPage)
    await (await import('../../src/stories/stage/open-page')).closePage();
});

/** The themes differ only in colours, so contrast is all that the dark one can get wrong. */
async function poorContrastInTheDark() {
  const still = document.head.appendChild(document.createElement('style'));
  still.textContent = '* { transition-property: none !important }';
  document.documentElement.classList.add('dark');
  try {
    return await poorContrast();
  } finally {
    document.documentElement.classList.remove('dark');
    // Reading a style applies the light colours now, before transitions are back.
    getComputedStyle(document.body).getPropertyValue('color');
    still.remove();
  }
}

// Hooks run in reverse, so this one still sees the page.
afterEach(async ({ story, task }) => {
  // Only Storybook's own test panel would read these.
  delete task.meta.reports;
  console.error = logError;
  if (!story.parameters.logsError) expect(errors, 'console errors').toEqual([]);
  expect(document.documentElement.scrollWidth, 'page width').toBeLessThanOrEqual(innerWidth);
  expect(await poorContrast(), 'contrast').toEqual([]);
  expect(await poorContrastInTheDark(), 'contrast in the dark').toEqual([]);
});
