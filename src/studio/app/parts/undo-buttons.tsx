import type { JSX } from 'preact/jsx-runtime';
import type { Undoing } from '../undo.js';

export function UndoButtons({ undo, redo }: Omit<Undoing, 'change'>): JSX.Element {
  return (
    <>
      <button type="button" disabled={!undo} onClick={undo}>
        Undo
      </button>
      <button type="button" disabled={!redo} onClick={redo}>
        Redo
      </button>
    </>
  );
}
