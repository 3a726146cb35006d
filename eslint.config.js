import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const folders = (...names) => `(^|/)(${names.join('|')})(/|$)`;
const local = (...names) => `^((\\.\\./)+|#)(${names.join('|')})(/|$)`;
const packages = (...names) => `^(${names.join('|')})(/|$)`;

const REACT = ['react', 'react-dom', '@chakra-ui/react', '@xstate/react'];
const DATA = ['@tanstack/react-query', 'react-router-dom'];
const ACTORS = ['xstate', '@xstate/react'];
const WIRING = ['app', 'pages', 'hooks', 'effects', 'storage'];
const WITHOUT_ZOD = [
  'mock-rules',
  'constants',
  'answers',
  'content-rules',
  'digits',
  'numbers',
  'plan-rules',
  'practice',
  'search',
  'choice-(labels|order)',
  'essay-(rules|text)',
  'highlights',
  'kinds/(composed|zones)',
];

const noServer = {
  regex: local('server'),
  message: 'The app and the server meet only in the contract.',
};
const appRules = [
  { regex: local('inspector'), message: 'The inspector must stay out of the bundle.' },
  noServer,
  {
    regex: '^react$',
    importNames: ['memo'],
    message: "Use the one in messages/memo, or the component's words miss a change of language.",
  },
  {
    regex: `^#contract/(?!(${WITHOUT_ZOD.join('|')})$)`,
    allowTypeImports: true,
    message: 'Import only types from here, or zod ends up in the bundle.',
  },
];
const serverRules = [
  { regex: local('src'), message: 'The app and the server meet only in the contract.' },
];
const adapters = {
  regex: '(platforms/(campus|moodle)|messengers/(telegram|inbox)|explainer/openai)(/|$)',
  message: 'Use the port. Only the command line picks adapters.',
};

function zone(files, patterns, ignores = []) {
  const rules = { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] };
  return { files, ignores, rules };
}

function appZone(folder, message, ...forbidden) {
  return zone([`src/${folder}/**`], [...appRules, { regex: forbidden.join('|'), message }]);
}

/** Imports run one way. A later zone replaces an earlier one for the files it covers. */
const importZones = [
  zone(['contract/**'], [{ regex: local('src', 'server'), message: 'The contract stands alone.' }]),
  zone(
    ['messages/**'],
    [{ regex: local('server', 'src/(?!domain/)[^/]+'), message: 'Both ends read these words.' }],
  ),
  zone(['src/**'], appRules),
  // No part of the bundle, so these may check their replies with the contract's schemas.
  zone(['src/stories/{pages,stage}/**'], [noServer]),
  zone(['inspector/**'], [{ regex: local('server'), message: 'This runs in the browser.' }]),
  zone(
    ['src/pages/**'],
    [
      ...appRules,
      { regex: local('app'), message: 'The app is made of pages, so no page imports it.' },
      {
        regex: packages('@xstate/react'),
        importNames: ['useMachine', 'useActor', 'useActorRef'],
        message: 'Use usePageMachine or usePageActor, so that the inspector sees the actor.',
      },
    ],
  ),
  appZone('hooks', 'Hooks serve any page.', local('app', 'components', 'pages')),
  appZone(
    'effects',
    'Effects do what machines name, and draw nothing.',
    local('app', 'components', 'hooks', 'pages', 'theme'),
    packages(...REACT),
  ),
  appZone(
    'storage',
    'Storage only reads and writes the device.',
    local('api', 'app', 'components', 'effects', 'hooks', 'messages', 'pages', 'theme'),
    packages(...REACT, 'react-router-dom'),
  ),
  appZone(
    'components',
    'Components draw from props: no actor, query or route data.',
    local(...WIRING, 'api', 'machines'),
    packages(...DATA, ...ACTORS),
  ),
  appZone(
    'machines',
    'Machines know no React, router, fetch or storage; effects arrive through provide().',
    local(...WIRING, 'api', 'components', 'messages', 'theme'),
    packages(...REACT, ...DATA),
  ),
  appZone(
    'api',
    'The API layer never notifies or navigates.',
    local(...WIRING, 'components', 'machines', 'messages'),
    packages('react-router-dom', ...ACTORS),
  ),
  appZone(
    'domain',
    'Rules are plain functions.',
    local(...WIRING, 'api', 'components', 'machines', 'messages', 'theme'),
    packages(...REACT, ...DATA, ...ACTORS),
  ),
  appZone(
    '{messages,theme}',
    'Words and looks depend on nothing above them.',
    local(...WIRING, 'api', 'components', 'machines'),
  ),
  {
    files: ['src/{machines,domain,components}/**'],
    rules: { 'no-restricted-globals': ['error', 'fetch', 'localStorage', 'location', 'history'] },
  },
  zone(['server/**'], serverRules),
  zone(['server/{app.ts,http/**,routes/**}'], [...serverRules, adapters]),
  zone(
    ['server/{services,store}/**'],
    [
      ...serverRules,
      adapters,
      { regex: folders('fastify', 'http', 'routes', 'cli'), message: 'Services know no HTTP.' },
    ],
  ),
];

/** Made of Chakra's components, and loaded only when needed. The rest uses the static stylesheet. */
const CHAKRA_PARTS = [
  'copyable-code',
  'countries',
  'dropdown',
  'icon-tile',
  'inbox-chat',
  'name-fields',
  'panel',
  'setup-form',
  'text-link',
  'titled-panel',
];
const CHAKRA_FILES = [
  `src/components/**/{${CHAKRA_PARTS.join()}}.tsx`,
  'src/{components,pages}/{admin,study}/**',
  'src/pages/{inbox,setup}-page.tsx',
  'src/pages/profile/{data-page,delete-account,details-page}.tsx',
];
const STORIES = '**/*.stories.tsx';

/** With ESLint's own rule, which leaves the zones above in force. */
function styleZone(files, ignores, ...patterns) {
  return { files, ignores, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const styleZones = [
  styleZone(['src/**'], [...CHAKRA_FILES, STORIES, 'src/{theme,stories}/**'], {
    regex: [
      packages('@chakra-ui', '@emotion'),
      'theme/(?!classes$|with-direction$|base.css$)',
      `/(${CHAKRA_PARTS.join('|')})$`,
      '(components|\\.\\.)/(admin|study)/',
    ].join('|'),
    allowTypeImports: true,
    message: 'This would compute styles on the way to a question. Use a recipe, by theme/classes.',
  }),
  styleZone(
    CHAKRA_FILES,
    // Thousands of rows are too many for Chakra's components.
    [STORIES, '**/question-rows.tsx'],
    { regex: 'theme/classes$', message: "Here, style with Chakra's components." },
    {
      regex: packages('@chakra-ui'),
      importNames: ['Button', 'IconButton', 'CloseButton', 'Input', 'Field', 'Dialog', 'Skeleton'],
      message: 'Use the one in components/common.',
    },
  ),
  {
    files: ['src/**'],
    ignores: ['src/components/common/button.tsx'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'JSXOpeningElement:matches([name.name=button], [name.property.name=button])',
          message: 'Use Button.',
        },
      ],
    },
  },
];

export default defineConfig(
  globalIgnores(['dist', 'data', 'storybook-static', 'test-results']),
  js.configs.recommended,
  tseslint.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      'no-undef': 'off',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: ['src/**', 'inspector/**', '.storybook/**'],
    extends: [reactHooks.configs.flat.recommended],
    // These walk the whole of Chakra's and XState's types, which takes minutes. Any use of an `any`
    // is still caught by the other `no-unsafe` rules.
    rules: {
      '@typescript-eslint/no-unsafe-assignment': 'off',
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
    },
  },
  {
    files: ['src/**'],
    ignores: ['src/api/refresh.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        {
          property: 'invalidateQueries',
          message: 'Use refresh, which also restarts a first call.',
        },
      ],
    },
  },
  importZones,
  styleZones,
  {
    // Tests carry no annotations, so the rules that need types have nothing to go on.
    files: ['tests/**', 'eslint.config.js'],
    extends: [tseslint.configs.disableTypeChecked],
  },
);
