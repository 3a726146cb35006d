import type { Preview } from '@storybook/react-vite';
import { lazy, Suspense, type ComponentProps } from 'react';
import { configure } from 'storybook/test';
import { BREAKPOINTS } from '../src/domain/constants';
import { languages } from '../src/messages';
import { inColumn } from '../src/stories/frames';
import { StoryProviders } from '../src/stories/story-providers';
import '../src/theme/base.css';
import { applyGlobals, loadLanguage, type Globals } from './root';

// Loaded on demand, so that the story tests never pay for the docs.
const ThemedDocs = lazy(() => import('./themed-docs'));

const inReadingColumn = inColumn('reading');

const viewports = Object.fromEntries(
  Object.entries({ Phone: 390, ...BREAKPOINTS }).map(([name, width]) => [
    name,
    { name: `${name} (${width} px)`, styles: { width: `${width}px`, height: '844px' } },
  ]),
);

// TeX and markdown fetch their code on first use, which takes a while on a busy machine.
configure({ asyncUtilTimeout: 15_000, defaultIgnore: 'script, style, .sb-wrapper, .sb-wrapper *' });

const preview: Preview = {
  tags: ['autodocs'],
  globalTypes: {
    language: {
      description: 'Language',
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: Object.entries(languages).map(([value, { name }]) => ({ value, title: name })),
      },
    },
    theme: {
      description: 'Theme',
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Light', icon: 'sun' },
          { value: 'dark', title: 'Dark', icon: 'moon' },
        ],
      },
    },
  },
  initialGlobals: {
    language: 'en',
    viewport: { value: 'Phone' },
    theme: matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light',
  },
  loaders: [
    async ({ args, globals, storyGlobals }) => {
      applyGlobals(globals);
      await loadLanguage(args.interfaceLanguage ?? (storyGlobals as Globals).language);
    },
  ],
  decorators: [
    (Story, context) => {
      const { isPage, isWide, layout } = context.parameters;
      // A page's story is the whole app, which brings its own providers.
      if (isPage) return <Story />;
      const isInColumn = context.component && !isWide && layout !== 'fullscreen';
      return (
        <StoryProviders>{isInColumn ? inReadingColumn(Story, context) : <Story />}</StoryProviders>
      );
    },
  ],
  argTypesEnhancers: [
    // Elements and components cannot be typed into a control.
    ({ argTypes, initialArgs }) =>
      Object.fromEntries(
        Object.entries(argTypes).map(([name, argType]) => {
          const isDrawn = '$$typeof' in Object(initialArgs[name]);
          return [name, isDrawn ? { ...argType, control: false } : argType];
        }),
      ),
  ],
  parameters: {
    a11y: { test: 'error', config: { rules: [{ id: 'target-size', enabled: true }] } },
    controls: { disableSaveFromUI: true },
    docs: {
      container: (props: ComponentProps<typeof ThemedDocs>) => (
        <Suspense>
          <ThemedDocs {...props} />
        </Suspense>
      ),
    },
    viewport: { options: viewports },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Foundations',
          'Controls',
          'Pages',
          'Common',
          'Shell',
          'Accounts',
          'Catalogue',
          'Quiz',
          'Question',
          ['QuestionCard', ['By type']],
          'Attempt',
          'Study',
          'Administration',
        ],
      },
    },
  },
};

export default preview;
