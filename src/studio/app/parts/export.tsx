import { useRef, useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { type FormatName, SETTINGS_OF_FORMAT, exportSettings } from '../../../exports/settings.js';
import type { Stamp } from '../../../exports/stamp.js';
import { pictureOf } from '../../../recipe/picture.js';
import type { Recipe } from '../../../recipe/recipe.js';
import { describeSettings } from '../../../settings/describe.js';
import type { KeptPainting } from '../../protocol.js';
import type { Query } from '../place.js';
import { request } from '../server.js';
import { attempt, useAction } from '../work.js';
import { Command, type CommandFile, flagsFor } from './command.js';
import { Field, checkFields, textsOf } from './field.js';
import { Notice } from './notice.js';
import { save } from './save.js';

const SETTINGS = describeSettings(exportSettings);
/** What a field shows while it is left alone, where blank would mislead. */
const UNTOUCHED: Record<string, string> = { animal: 'true' };
const TITLES: Partial<Record<FormatName, string>> = {
  png: 'PNG',
  tif: 'TIFF',
  jpg: 'JPEG',
  svg: 'SVG',
  mp4: 'Film',
  gif: 'GIF',
  json: 'Recipe',
};

interface ExportProps {
  source: { recipe: Recipe } | { kept: KeptPainting };
  /** The file's name, without its extension. */
  name: string;
  /** The command that makes the piece, up to its export flags. */
  words: string[];
  /** Files that the command names, and that only the page holds. */
  files?: CommandFile[];
  /** The page and pens of the export that the piece was opened from. */
  earlier?: Pick<Stamp, 'layout' | 'plotter'>;
  /** Why the piece cannot be exported now. */
  fault?: string;
}

/** A button, and the dialog that it opens. */
export function Export({ source, name, words, files }: ExportProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isOpen, setOpen] = useState(false);
  const [format, setFormat] = useState<FormatName>('png');
  const [typed, setTyped] = useState<Query>({});
  const { act, busy, error } = useAction();
  const hasPhoto = 'recipe' in source && pictureOf(source.recipe) !== undefined;
  const settings = SETTINGS.filter(
    ({ key }) => SETTINGS_OF_FORMAT[format].includes(key) && (hasPhoto || key !== 'embedPicture'),
  );
  const texts = textsOf(settings, typed);
  const checked = attempt(() => checkFields(exportSettings, texts));
  const file = `${name.replace(/[^\p{L}\p{N}]+/gu, '-')}.${format}`;

  async function download(): Promise<void> {
    save(await (await request('/api/export', { ...source, format, settings: checked.value })).blob(), file);
    dialog.current?.close();
  }

  return (
    <>
      <button type="button" class="primary" onClick={() => (setOpen(true), dialog.current?.showModal())}>
        Export
      </button>
      <dialog ref={dialog} aria-label="Export" onClose={() => setOpen(false)}>
        <h2>Export</h2>
        <div class="choices" role="group" aria-label="Format">
          {Object.entries(TITLES).map(([key, title]) => (
            <button key={key} type="button" aria-pressed={key === format} onClick={() => setFormat(key as FormatName)}>
              {title}
            </button>
          ))}
        </div>
        {isOpen && (
          <form onSubmit={(event) => (event.preventDefault(), act(download))}>
            <div class="fields explained">
              {settings.map((setting) => (
                <Field
                  key={setting.key}
                  setting={setting}
                  text={typed[setting.key] ?? UNTOUCHED[setting.key] ?? ''}
                  onChange={(text) => setTyped({ ...typed, [setting.key]: text })}
                />
              ))}
            </div>
            <Command words={[...words, ...flagsFor(texts), '-o', file]} files={files} />
            <Notice error={checked.error ?? error} />
            <div class="actions">
              <button type="button" onClick={() => dialog.current?.close()}>
                Close
              </button>
              <button class="primary" disabled={busy || !checked.value}>
                {busy ? 'Making it…' : 'Download'}
              </button>
            </div>
          </form>
        )}
      </dialog>
    </>
  );
}
