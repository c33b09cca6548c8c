import { useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { flagFor } from '../../../settings/describe.js';
import { quoteWord } from '../../../settings/quoting.js';
import type { NamedRecipe } from '../../protocol.js';
import type { Query } from '../place.js';

/** Settings as flags. */
export function flagsFor(values: Query): string[] {
  return Object.entries(values).flatMap(([key, text]) =>
    text === 'true' ? flagFor(key) : text === 'false' ? flagFor(key).replace('--', '--no-') : [flagFor(key), text],
  );
}

/** Stands in a command for a recipe that no file holds yet. */
export const EXPORTED_RECIPE = 'the-exported-recipe.json';

/** A creature for a command that takes it as one path. */
export function pathOf({ words }: NamedRecipe): string {
  return words.length === 1 ? words[0] : EXPORTED_RECIPE;
}

/** The command line that does what the view shows. */
export function Command({ words }: { words: string[] }): JSX.Element {
  const quoted = ['npx', 'bowerbird', ...words].map((word) => quoteWord(word, navigator.userAgent.includes('Windows')));
  const line = quoted.join(' ');
  const [copied, setCopied] = useState<string>();
  return (
    <div class="command">
      <code tabIndex={0}>{quoted.map((word, i) => [i > 0 && ' ', <span key={i}>{word}</span>])}</code>
      <button type="button" onClick={() => void navigator.clipboard.writeText(line).then(() => setCopied(line))}>
        {copied === line ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}
