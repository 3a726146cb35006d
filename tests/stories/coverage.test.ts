import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const FOLDER = 'src/components';
const EXPORTED_COMPONENT = /^export (?:default )?(?:function|const|class) ([A-Z][a-z]\w*)/gm;

const read = (file) => readFileSync(join(FOLDER, file), 'utf8');

const components = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
  .filter((file) => /(?<!\.stories)\.tsx$/.test(file))
  // The card's own stories show these, for every type.
  .filter((file) => !file.startsWith(join('question', 'answers')))
  .flatMap((file) =>
    [...read(file).matchAll(EXPORTED_COMPONENT)].map(([, name]) => ({ file, name })),
  )
  .filter(({ name }) => !name.endsWith('Context'));

function hasStories({ file, name }) {
  const stories = file.replace(/\.tsx$/, '.stories.tsx');
  const documented = new RegExp(`(component: |subcomponents: {[^}]*)\\b${name}\\b`);
  return existsSync(join(FOLDER, stories)) && documented.test(read(stories));
}

test('every component is on a docs page, in a stories file beside its own', () => {
  expect(components.map(({ name }) => name)).toContain('QuestionCard');
  expect(components.filter((component) => !hasStories(component))).toEqual([]);
});
