import type { JSX } from 'preact/jsx-runtime';
import { type FormatName, SETTINGS_OF_FORMAT, exportSettings } from '../../../exports/settings.js';
import { pictureOf } from '../../../recipe/picture.js';
import type { Recipe } from '../../../recipe/recipe.js';
import { describeSettings } from '../../../settings/describe.js';
import type { ExportProgress, KeptPainting, OwnFile } from '../../protocol.js';
import type { Query } from '../place.js';
import { attempt } from '../work.js';
import { Command, type CommandFile, flagsFor } from './command.js';
import { useExporting } from './exporting.js';
import { Field, checkFields, textsOf } from './field.js';
import { Notice } from './notice.js';
import { save } from './save.js';

const SETTINGS = describeSettings(exportSettings);
/** What a field shows while it is left alone, where blank would mislead. */
const UNTOUCHED: Record<string, string> = { animal: 'true' };
/** At up to four bytes each, so many letters and an extension fit a file's name. */
const LONGEST_NAME = 60;

export interface ExportedPiece {
  source: { recipe: Recipe } | { kept: KeptPainting };
  /** The file's name, without its extension. */
  name: string;
  /** The command that makes the piece, up to its export flags. */
  words: string[];
  /** Files that the command names, and that only the page holds. */
  files?: CommandFile[];
  /** The page and pens of the export that the piece was opened from. */
  earlier?: OwnFile['earlier'];
}

interface ExportFormProps {
  piece: ExportedPiece;
  format: FormatName;
  isStill: boolean;
  typed: Query;
  onType: (typed: Query) => void;
  onClose: () => void;
}

/** A file's name that needs no quotes, and that cannot be taken for a flag. */
function fileName(name: string, format: FormatName): string {
  const stem = name.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-');
  return `${[...stem].slice(-LONGEST_NAME).join('').replace(/^-|-$/g, '')}.${format}`;
}

/** A title is text even if it is "true". */
function exportFlags({ title, ...others }: Query): string[] {
  return [...flagsFor(others), ...(title ? ['--title', title] : [])];
}

function EarlierPage({ layout: { width, height, dpi } }: NonNullable<ExportedPiece['earlier']>): JSX.Element {
  return (
    <p class="quiet">
      Empty fields keep the page of the file that you opened: {Math.round(width)} × {Math.round(height)} mm at {dpi}{' '}
      DPI.
    </p>
  );
}

function Progress({ frames }: { frames?: ExportProgress }): JSX.Element {
  const isCounting = frames && frames.done < frames.count;
  return (
    <div class="making">
      <p class="waiting" role="status">
        {isCounting ? `Frame ${frames.done} of ${frames.count}` : frames ? 'Writing the file…' : 'Making it…'}
      </p>
      {frames && <progress aria-label="Frames made" max={frames.count} value={frames.done} />}
    </div>
  );
}

/** One format's settings, its command, and the making of its file, which ends when the form goes. */
export function ExportForm({ piece, format, isStill, typed, onType, onClose }: ExportFormProps): JSX.Element {
  const { source, name, words, files, earlier } = piece;
  const exporting = useExporting();
  const hasPhoto = 'recipe' in source && pictureOf(source.recipe) !== undefined;
  const settings = SETTINGS.filter(
    ({ key }) => SETTINGS_OF_FORMAT[format].includes(key) && (hasPhoto || key !== 'embedPicture'),
  );
  const texts = textsOf(settings, typed);
  const checked = attempt(() => checkFields(exportSettings, texts));
  const file = fileName(name, format);

  function download(event: Event): void {
    event.preventDefault();
    exporting.start({ ...source, earlier, format, settings: checked.value }, (content) => {
      save(content, file);
      onClose();
    });
  }

  return (
    <form onSubmit={download}>
      {isStill && earlier && <EarlierPage {...earlier} />}
      {settings.length > 0 && (
        <fieldset class="fields explained" disabled={exporting.isBusy}>
          {settings.map((setting) => (
            <Field
              key={setting.key}
              setting={setting}
              text={typed[setting.key] ?? UNTOUCHED[setting.key] ?? ''}
              onChange={(text) => (exporting.cancel(), onType({ ...typed, [setting.key]: text }))}
            />
          ))}
        </fieldset>
      )}
      <Command words={[...words, ...exportFlags(texts), '-o', file]} files={files} />
      <Notice error={checked.error ?? exporting.error} />
      <div class="actions">
        {exporting.isBusy && <Progress frames={exporting.frames} />}
        <button type="button" onClick={exporting.isBusy ? exporting.cancel : onClose}>
          {exporting.isBusy ? 'Cancel' : 'Close'}
        </button>
        <button class="primary" disabled={exporting.isBusy || !checked.value}>
          Download
        </button>
      </div>
    </form>
  );
}
