// The view that is open has the first say over a file that is dropped.
import { useEffect } from 'preact/hooks';
import type { OwnFile } from '../protocol.js';

/** A view's own use for one dropped file. It returns false for a file that it has none for. */
type Taker = (file: File, own: OwnFile) => boolean;

let taker: Taker | undefined;

export function useDropped(take: Taker): void {
  useEffect(() => {
    taker = take;
    return () => void (taker === take && (taker = undefined));
  });
}

export function isTakenByView(file: File, own: OwnFile): boolean {
  return taker?.(file, own) ?? false;
}
