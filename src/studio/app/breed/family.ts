// The page's side of a family on the server.
import type { Artist } from '../../../breeding/children.js';
import type { Recipe } from '../../../recipe/recipe.js';
import type { FamilyDetail } from '../../protocol.js';
import { goTo } from '../place.js';
import { address, ask } from '../server.js';

export interface NamedFamily extends FamilyDetail {
  name: string;
}

/** Starts a family of one picture, or a mixed one, and goes to it. */
export async function startFamily(start: Recipe | Artist, name: string): Promise<void> {
  goTo('breed', { family: (await ask<{ name: string }>('/api/families', { start, name })).name });
}

export function pictureOf({ name, seed }: NamedFamily, member: string): string {
  return address('/api/family/member.png', { family: name, member, seed });
}

export function askMember(family: string, member: string): Promise<{ recipe: Recipe; path: string }> {
  return ask(address('/api/family/member', { family, member }));
}

/** A list as a query holds it. */
export function listIn(text: string = ''): string[] {
  return text.split(',').filter(Boolean);
}

export function toggled(list: string[], item: string): string {
  return (list.includes(item) ? list.filter((each) => each !== item) : [...list, item]).join();
}
