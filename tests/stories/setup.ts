import { afterEach, beforeEach, expect, inject } from 'vitest';

// The margin that Storybook gives a story, and the app a page. Some components reach into it.
document.body.style.padding = '1rem';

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

// Hooks run in reverse, so this one still sees the page.
afterEach(({ story }) => {
  console.error = logError;
  expect(document.documentElement.classList.contains('dark')).toBe(inject('theme') === 'dark');
  if (!story.parameters.logsError) expect(errors, 'console errors').toEqual([]);
  expect(document.documentElement.scrollWidth, 'page width').toBeLessThanOrEqual(innerWidth);
});
