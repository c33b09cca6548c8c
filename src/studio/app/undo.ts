import { useEffect } from 'preact/hooks';
import { type Query, setQuery } from './place.js';

/** Changes to one setting that follow each other this closely, as in a drag, are undone together. */
const GESTURE_MS = 700;

/** For each view. */
const histories: Record<string, { past: Query[]; future: Query[] }> = {};
let last = { key: '', time: 0 };

export interface Undoing {
  /** `key` names the one setting that changed, if there is one. */
  change: (query: Query, key?: string) => void;
  undo?: () => void;
  redo?: () => void;
}

export function useUndo(view: string, present: Query): Undoing {
  const { past, future } = (histories[view] ??= { past: [], future: [] });
  const mover = (from: Query[], to: Query[]): (() => void) | undefined =>
    from.length === 0
      ? undefined
      : () => {
          last.key = '';
          to.push(present);
          setQuery(from.pop() ?? present);
        };
  const [undo, redo] = [mover(past, future), mover(future, past)];

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isTyping = (event.target as Element).matches('input[type=text]');
      if (
        isTyping ||
        document.querySelector('dialog[open]') ||
        event.key.toLowerCase() !== 'z' ||
        !(event.ctrlKey || event.metaKey)
      ) {
        return;
      }
      event.preventDefault();
      (event.shiftKey ? redo : undo)?.();
    };
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  });

  function change(query: Query, key: string = ''): void {
    if (!key || key !== last.key || performance.now() - last.time > GESTURE_MS) past.push(present);
    last = { key, time: performance.now() };
    future.length = 0;
    setQuery(query);
  }
  return { change, undo, redo };
}
