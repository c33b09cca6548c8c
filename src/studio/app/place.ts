// Where the user is. It lives in the URL's fragment, as #/view?key=value, so a reload loses nothing.
import { useEffect, useState } from 'preact/hooks';

export type Query = Record<string, string>;

export interface Place {
  view: string;
  query: Query;
}

/** Browsers ignore a page that rewrites its URL much more often than this. */
const REWRITE_MS = 100;

const visited = new Map<string, Query>();
let place = read();
let onChange: ((place: Place) => void) | undefined;
let pause: number | undefined;

function read(): Place {
  const [, view, search] = /^#?\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { view: view || 'creature', query: Object.fromEntries(new URLSearchParams(search)) };
}

export function partOf(query: Query, keys: string[]): Query {
  return Object.fromEntries(Object.entries(query).filter(([key]) => keys.includes(key)));
}

export function linkTo(view: string, query: Query = {}): string {
  return `#/${view}?${new URLSearchParams(query)}`.replace(/\?$/, '');
}

/** The link to a view as it was left. */
export function lastLinkTo(view: string): string {
  return linkTo(view, visited.get(view));
}

function rewriteUrl(): void {
  const link = linkTo(place.view, place.query);
  pause = link === location.hash ? undefined : window.setTimeout(rewriteUrl, REWRITE_MS);
  if (pause) history.replaceState(null, '', link);
}

/** Changes the present view's query, without a new entry in the browser's history. */
export function setQuery(query: Query): void {
  place = { ...place, query };
  onChange?.(place);
  if (!pause) rewriteUrl();
}

export function usePlace(): Place {
  const [, setPlace] = useState(place);
  useEffect(() => {
    onChange = setPlace;
    window.addEventListener('hashchange', () => setPlace((place = read())));
  }, []);
  visited.set(place.view, place.query);
  return place;
}
