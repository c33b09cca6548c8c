import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** A folder of `src` may import only those before it. */
const CORE = [
  'kernels',
  'math',
  'settings',
  'drawing',
  'media',
  'critic',
  'vision',
  'creature',
  'crabs',
  'migrations',
  'recipe',
  'search',
  'breeding',
  'evolution',
];
const LAYERS = [
  ...CORE,
  'figures',
  'files',
  'workers',
  'exports',
  'runs',
  'report',
  'operations',
  'node',
  'studies',
  'stage',
  'player',
  'studio',
  'cli',
];

const INEXACT = [
  'sin',
  'cos',
  'tan',
  'asin',
  'acos',
  'atan',
  'atan2',
  'tanh',
  'exp',
  'log',
  'log2',
  'log10',
  'pow',
  'hypot',
  'cbrt',
];
const EXACT_MESSAGE = 'Engines differ in the last bit. Use math/functions.';

const layering = LAYERS.map((layer, index) => ({
  files: [`src/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${['index\\.js', ...LAYERS.slice(index + 1)].join('|')})(/|$)`,
            message: 'Import only from earlier layers.',
          },
          ...(CORE.includes(layer) ? [{ regex: '^node:', message: 'The core also runs in a browser.' }] : []),
        ],
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ['dist', 'runs/', 'src/kernels/generated'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { curly: ['error', 'multi-line'] } },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['src/kernels/assembly/**'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  layering,
  {
    files: CORE.map((layer) => `src/${layer}/**`),
    rules: {
      'no-restricted-globals': ['error', 'process', 'Buffer', 'window', 'document'],
      'no-restricted-properties': [
        'error',
        ...INEXACT.map((property) => ({ object: 'Math', property, message: EXACT_MESSAGE })),
      ],
      'no-restricted-syntax': ['error', { selector: 'BinaryExpression[operator="**"]', message: EXACT_MESSAGE }],
    },
  },
);
