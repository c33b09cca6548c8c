import { useMutation, useQuery } from '@tanstack/preact-query';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ExportProgress } from '../../protocol.js';
import { address, ask, request } from '../server.js';

const PROGRESS_MS = 250;

export interface Exporting {
  isBusy: boolean;
  /** A film's, once it has begun. */
  frames?: ExportProgress;
  error?: string;
  start: (job: object, onMade: (content: Blob) => void) => void;
  /** Ends the export in hand, and forgets the last one's error. */
  cancel: () => void;
}

/** One export at a time. The server ends it when the page hangs up, which this does when its component goes. */
export function useExporting(): Exporting {
  const hangUp = useRef<AbortController>(undefined);
  const { mutate, reset, variables, isPending, error } = useMutation({
    mutationFn: async (job: { id: string }) => (await request('/api/export', job, hangUp.current?.signal)).blob(),
  });
  const id = variables?.id ?? '';
  const { data: frames } = useQuery({
    queryKey: ['export', id],
    queryFn: () => ask<ExportProgress | null>(address('/api/export/progress', { id })),
    enabled: isPending,
    refetchInterval: PROGRESS_MS,
    gcTime: 0,
  });
  useLayoutEffect(() => () => hangUp.current?.abort(), []);
  return {
    isBusy: isPending,
    frames: frames ?? undefined,
    error: error?.message,
    start(job, onMade) {
      hangUp.current?.abort();
      hangUp.current = new AbortController();
      mutate({ ...job, id: crypto.randomUUID() }, { onSuccess: onMade });
    },
    cancel() {
      hangUp.current?.abort();
      reset();
    },
  };
}
