import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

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

/** An attempt whose value, while it fails, is the last that there was. */
export function useLastValid<T>({ value, error }: { value?: T; error?: string }): { value?: T; error?: string } {
  const valid = useRef(value);
  return { value: (valid.current = value ?? valid.current), error };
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

/** Work that a button starts. */
export function useAction(): { error?: string; busy: boolean; act: (work: () => Promise<unknown>) => void } {
  const [action, setAction] = useState<{ work: () => Promise<unknown> }>();
  const { error, busy } = useWork(() => action?.work(), [action]);
  return { error: busy ? undefined : error, busy, act: (work) => setAction({ work }) };
}
