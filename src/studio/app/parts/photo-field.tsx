import type { JSX } from 'preact/jsx-runtime';
import { FileButton } from './file-button.js';
import type { PhotoChoice } from './photo.js';

interface PhotoFieldProps {
  label: string;
  choice: PhotoChoice;
  onRemove: () => void;
}

export function PhotoField({ label, choice, onRemove }: PhotoFieldProps): JSX.Element {
  const { picture, isMissing, isReading, open } = choice;
  return (
    <div class="field">
      <span>{isReading ? 'Reading…' : (picture?.name ?? 'Picture')}</span>
      {(picture ?? isMissing) && (
        <button type="button" onClick={onRemove}>
          Remove
        </button>
      )}
      <FileButton label={label} onFiles={open} />
    </div>
  );
}
