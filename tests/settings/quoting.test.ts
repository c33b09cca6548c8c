import { execFileSync, spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { quoteCommand } from '../../src/settings/quoting.js';

const ORDINARY = [
  'my run',
  'teal,gold',
  '#fff',
  'min:coverage',
  '-0.5',
  '-a.png',
  "Jo's run",
  'old\\my run',
  'a&b (2)',
  '<i>',
  '@home',
  '~',
  '*.png',
  'größe',
  '50%',
  'a;b',
  'redis://:PASSWORD@hub:6379',
];
const AWKWARD = ['$HOME', '`date`', 'say "so"', "it's $5", 'wow!x', '“curly”', 'two\nlines'];
const ECHO = ['node', '-p', 'JSON.stringify(process.argv.slice(1))', 'first'];
const heardBy = (shell, line) => JSON.parse(execFileSync(shell, ['-c', line], { encoding: 'utf8' })).slice(1);

test.each(['sh', 'bash'])('%s reads every word back as it was', (shell) => {
  const words = [...ORDINARY, ...AWKWARD, '', 'end\\', '\\\\hub\\runs'];
  expect(heardBy(shell, quoteCommand([...ECHO, ...words], false))).toEqual(words);
});

test.skipIf(spawnSync('which', ['pwsh']).status !== 0)('PowerShell reads the form for Windows back', () => {
  const words = [...ORDINARY, ...AWKWARD, '\\\\hub\\runs'];
  expect(heardBy('pwsh', quoteCommand([...ECHO, ...words], true))).toEqual(words);
});

test('ordinary words get only the double quotes that cmd.exe knows, on every system', () => {
  expect(quoteCommand(ORDINARY, true)).toBe(quoteCommand(ORDINARY, false));
  expect(quoteCommand(['resume', 'my run', 'teal,gold', 'min:coverage', 'C:\\my runs\\'], true)).toBe(
    'resume "my run" "teal,gold" min:coverage "C:\\my runs\\\\"',
  );
});
