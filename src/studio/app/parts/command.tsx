import { useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { flagFor } from '../../../settings/describe.js';
import { quoteWord } from '../../../settings/quoting.js';
import type { NamedRecipe } from '../../protocol.js';
import type { Query } from '../place.js';
import { save } from './save.js';

/** Settings as flags. */
export function flagsFor(values: Query): string[] {
  return Object.entries(values).flatMap(([key, text]) =>
    text === 'true' ? flagFor(key) : text === 'false' ? flagFor(key).replace('--', '--no-') : [flagFor(key), text],
  );
}

/** A file that a command names, and that only the page holds. */
export interface CommandFile {
  name: string;
  /** Text, or a value to be written as JSON. */
  content: unknown;
}

/** The command line that does what the view shows, and a button for each file that must be saved before it is run. */
export function Command({ words, files = [] }: { words: string[]; files?: CommandFile[] }): JSX.Element {
  const quoted = ['npx', 'bowerbird', ...words].map((word) => quoteWord(word, navigator.userAgent.includes('Windows')));
  const line = quoted.join(' ');
  const [copied, setCopied] = useState<string>();
  const textOf = (content: unknown): string => (typeof content === 'string' ? content : JSON.stringify(content));
  return (
    <div class="command">
      <code tabIndex={0}>{quoted.map((word, i) => [i > 0 && ' ', <span key={i}>{word}</span>])}</code>
      {files.map(({ name, content }) => (
        <button key={name} type="button" class="needed" onClick={() => save(new Blob([textOf(content)]), name)}>
          Save {name} first
        </button>
      ))}
      <button type="button" onClick={() => void navigator.clipboard.writeText(line).then(() => setCopied(line))}>
        {copied === line ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}

/** A file's name as an argument. One that begins with a dash would be taken for a flag. */
export function asPath(name: string): string {
  return name.startsWith('-') ? `./${name}` : name;
}

/** A creature for a command that takes it as one path. One that is only part of a run, or of the page, needs a file first. */
export function creatureFile({ words, recipe }: NamedRecipe): { path: string; files: CommandFile[] } {
  const name = 'creature.json';
  return words.length === 1 ? { path: words[0], files: [] } : { path: name, files: [{ name, content: recipe }] };
}
