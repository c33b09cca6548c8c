// Where the user is. It lives in the URL's fragment, as #/view?key=value, so a reload loses nothing.
import { effect, signal } from '@preact/signals';
import { storedSignal } from './browser-store.js';

export type Query = Record<string, string>;

export interface Place {
  view: string;
  query: Query;
}

/** Browsers ignore a page that rewrites its URL much more often than this. */
const REWRITE_MS = 100;

function read(): Place {
  const [, view, search] = /^#?\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { view: view || 'creature', query: Object.fromEntries(new URLSearchParams(search)) };
}

export const place = signal<Place>(read());
/** Each view's query as it was left in this tab. */
const visited = storedSignal<Record<string, Query>>(sessionStorage, 'visited', {});
let pause: number | undefined;

window.addEventListener('hashchange', () => (place.value = read()));
effect(() => void (visited.value = { ...visited.peek(), [place.value.view]: place.value.query }));

export function partOf(query: Query, keys: string[]): Query {
  return Object.fromEntries(Object.entries(query).filter(([key]) => keys.includes(key)));
}

export function without(query: Query, keys: string[]): Query {
  return Object.fromEntries(Object.entries(query).filter(([key]) => !keys.includes(key)));
}

export function linkTo(view: string, query: Query = {}): string {
  return `#/${view}?${new URLSearchParams(query)}`.replace(/\?$/, '');
}

/** The link to a view as it was left. */
export function lastLinkTo(view: string): string {
  return linkTo(view, visited.value[view]);
}

function rewriteUrl(): void {
  clearTimeout(pause);
  const link = linkTo(place.value.view, place.value.query);
  pause = link === location.hash ? undefined : window.setTimeout(rewriteUrl, REWRITE_MS);
  if (pause) history.replaceState(null, '', link);
}

/** Changes the present view's query, without a new entry in the browser's history. */
export function setQuery(query: Query): void {
  place.value = { ...place.value, query };
  if (!pause) rewriteUrl();
}

/** Goes to a view. Back returns to this one as it is now. */
export function goTo(view: string, query?: Query): void {
  rewriteUrl();
  location.assign(linkTo(view, query));
  place.value = read();
}
