// Calls to the studio's server.
import { QueryClient } from '@tanstack/preact-query';

/** The server is on this machine, so it answers with no network too, and its refusals are final. */
export const requests: QueryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', retry: false, refetchOnWindowFocus: false },
    mutations: { networkMode: 'always' },
  },
});

export function address(path: string, query: Record<string, string | number> = {}): string {
  return `${path}?${new URLSearchParams(Object.entries(query).map(([key, value]) => [key, String(value)]))}`;
}

/** With a body it posts: a file as it is, and anything else as JSON. */
export async function request(url: string, body?: object, signal?: AbortSignal): Promise<Response> {
  const init = body && { method: 'POST', body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(url, { ...init, signal }).catch(async () => {
    signal?.throwIfAborted();
    // The browser gives the same failure for a file that it cannot read.
    if (body instanceof File) {
      await body
        .slice(0, 1)
        .bytes()
        .catch(() => Promise.reject(new Error(`${body.name} has changed or cannot be read; choose it again.`)));
    }
    throw new Error('The studio does not answer. Is "bowerbird studio" still running?');
  });
  if (!response.ok) throw new Error(((await response.json()) as { error: string }).error);
  return response;
}

export async function ask<T>(url: string, body?: object): Promise<T> {
  return (await (await request(url, body)).json()) as T;
}
