import { useRef, useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import type { FormatName } from '../../../exports/settings.js';
import type { Query } from '../place.js';
import { type ExportedPiece, ExportForm } from './export-form.js';

/** Formats of one kind share what is typed, so the paper of a print never becomes that of a film. */
const FORMATS = {
  png: { title: 'PNG', kind: 'still' },
  tif: { title: 'TIFF', kind: 'still' },
  jpg: { title: 'JPEG', kind: 'still' },
  svg: { title: 'SVG', kind: 'still' },
  mp4: { title: 'Film', kind: 'film' },
  gif: { title: 'GIF', kind: 'film' },
  html: { title: 'Web page', kind: 'page' },
  json: { title: 'Recipe', kind: 'recipe' },
} satisfies Partial<Record<FormatName, { title: string; kind: string }>>;

type Offered = keyof typeof FORMATS;

interface ExportProps extends ExportedPiece {
  /** Why the piece cannot be exported now. */
  fault?: string;
}

/** A button, and the dialog that it opens. The dialog keeps the piece that it was opened on, whatever the view shows later. */
export function Export({ fault, ...shown }: ExportProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [piece, setPiece] = useState<ExportedPiece>();
  const [format, setFormat] = useState<Offered>('png');
  const [typed, setTyped] = useState<Record<string, Query>>({});
  const { kind } = FORMATS[format];

  function open(): void {
    setPiece(shown);
    dialog.current?.showModal();
  }

  function onClosed(): void {
    // The event comes a moment after the closing, and by then the dialog may be open again.
    if (!dialog.current?.open) setPiece(undefined);
  }

  return (
    <>
      <button type="button" class="primary" disabled={fault !== undefined} title={fault} onClick={open}>
        Export
      </button>
      <dialog ref={dialog} aria-label="Export" onClose={onClosed}>
        <h2>Export</h2>
        <div class="choices" role="group" aria-label="Format">
          {Object.entries(FORMATS).map(([key, { title }]) => (
            <button key={key} type="button" aria-pressed={key === format} onClick={() => setFormat(key as Offered)}>
              {title}
            </button>
          ))}
        </div>
        {piece && (
          <ExportForm
            key={format}
            piece={piece}
            format={format}
            isStill={kind === 'still'}
            typed={typed[kind] ?? {}}
            onType={(texts) => setTyped({ ...typed, [kind]: texts })}
            onClose={() => dialog.current?.close()}
          />
        )}
      </dialog>
    </>
  );
}
