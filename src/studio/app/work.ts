import { useMutation } from '@tanstack/preact-query';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Place, place } from './place.js';

/** Slow work as a view sees it. The last value stays while the next is awaited, so nothing flickers. */
export interface Work<T> {
  value?: T;
  error?: string;
  busy: boolean;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** What a check gives, or why it refuses. */
export function attempt<T>(work: () => T): { value?: T; error?: string } {
  try {
    return { value: work() };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

/** What a view shows. It may be behind the view's settings, and must then be neither exported nor given as a command. */
export interface Shown<T> {
  value?: T;
  error?: string;
  /** Why it is behind, if it is. */
  fault?: string;
}

/** An attempt's value or, while that is loading or fails, the last that there was. None stays if a file that it needs is `lost`. */
export function useLastValid<T>({ value, error }: { value?: T; error?: string }, lost?: string): Shown<T> {
  const valid = useRef(value);
  valid.current = lost ? undefined : (value ?? valid.current);
  return {
    value: valid.current,
    error: lost ?? error,
    fault: value ? undefined : (lost ?? error ?? 'It is still loading.'),
  };
}

/** Starts work whenever `inputs` change, unless `start` returns nothing. An answer never replaces a newer one. */
export function useWork<T>(start: () => Promise<T> | undefined, inputs: unknown[]): Work<T> {
  const [state, setState] = useState<{ value?: T; error?: string; turn: number }>({ turn: 0 });
  const [asked, setAsked] = useState(0);
  const turns = useRef(0);
  useLayoutEffect(() => {
    const work = start();
    if (!work) return;
    const turn = ++turns.current;
    setAsked(turn);
    work.then(
      (value) => setState((last) => (turn > last.turn ? { value, turn } : last)),
      (error) => setState((last) => (turn > last.turn ? { value: last.value, error: messageOf(error), turn } : last)),
    );
  }, inputs);
  return { value: state.value, error: state.error, busy: asked > state.turn };
}

/** Asks again a second after each answer, and at once on `refresh`. */
export function usePolling<T>(ask: () => Promise<T>): Work<T> & { refresh: () => void } {
  const [round, setRound] = useState(0);
  const refresh = (): void => setRound((last) => last + 1);
  const work = useWork(ask, [round]);
  useEffect(() => {
    const timer = work.busy ? undefined : setTimeout(refresh, 1000);
    return () => clearTimeout(timer);
  }, [work.busy, round]);
  return { ...work, refresh };
}

/** Work that a button starts. Its error is shown until the user changes anything. */
export function useAction(): { error?: string; busy: boolean; act: (work: () => Promise<unknown>) => void } {
  const failedAt = useRef<Place>(undefined);
  const { mutate, error, isPending } = useMutation({
    mutationFn: (work: () => Promise<unknown>) => work(),
    onError: () => (failedAt.current = place.value),
  });
  return { error: failedAt.current === place.value ? error?.message : undefined, busy: isPending, act: mutate };
}
