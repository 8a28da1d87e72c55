import js from '@eslint/js';
import globals from 'globals';

const PAGE = ['src/core/platform/web/page/*.js', 'src/core/platform/web/start.js'];

const readonly = (...names) => Object.fromEntries(names.map((name) => [name, 'readonly']));

export default [
  { ignores: ['build/'] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      curly: 'error',
      eqeqeq: 'error',
      'max-len': ['error', 100],
      'no-alert': 'error', // Such a box stops the tab, and with it whatever is being saved.
      'no-eval': 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: PAGE,
    languageOptions: { globals: { ...globals.browser, ...readonly('createRingside') } },
  },
  {
    // Libraries for Emscripten's linker, which joins them to its runtime.
    files: ['src/**/*.js'],
    ignores: PAGE,
    languageOptions: {
      sourceType: 'script',
      globals: {
        ...globals.browser,
        ...readonly('mergeInto', 'LibraryManager', 'Module', 'HEAPU8', 'JSEvents', 'UTF8ToString'),
      },
    },
  },
  {
    files: ['assets/hill_site/*.js'],
    languageOptions: { sourceType: 'script', globals: globals.browser },
  },
  { files: ['packaging/**/*.js'], languageOptions: { globals: globals.node } },
  {
    // Some functions of each test run in the page.
    files: ['tests/**/*.js'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
