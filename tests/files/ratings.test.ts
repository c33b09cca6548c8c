import { mkdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ratedInFolders, ratedInTable } from '../../src/operations/rated-files.js';
import { sandbox } from '../support/cli.js';

const { at } = sandbox();
beforeAll(() => {
  mkdirSync(at('set/liked'), { recursive: true });
  for (const name of ['a.png', 'b, c.png', 'é.jpg'.normalize('NFD'), 'liked/7.png']) writeFileSync(at('set', name), '');
  for (const name of ['twin.png', 'twin.jpg']) writeFileSync(at(name), '');
});

async function read(text, columns) {
  writeFileSync(at('set/ratings.csv'), text);
  const rated = await ratedInTable(at('set/ratings.csv'), undefined, columns);
  return Object.fromEntries(rated.map(({ file, rating }) => [basename(file).normalize(), rating]));
}

test.each([
  ['clean', 'image,rating\na.png,1.5\n"b, c.png",-2\né.jpg,4\nliked/7.png,3\n'],
  ['with no headings', 'a.png,1.5\n"b, c.png",-2\né.jpg,4\nliked/7.png,3'],
  ['by a German Excel', '\ufeffBild;Note\r\na.png;1,5\r\nb, c.png;-2,0\r\né.jpg;4,0\r\nliked\\7.png;3,0\r\n;\r\n'],
  ['with tabs', 'rating\tfile\n1,5\ta.png\n-2\tb, c.png\n4\té.jpg\n3\tliked/7.png\n'],
  [
    'with a title, capitals and blank rows',
    'Study 2, 2026,\n\nIMAGE, RATING\n A.PNG , 1.5\n\n"B, C.png",-2\n,\nÉ.JPG,4\nLiked/7.png,3\n',
  ],
  ['with no endings', 'picture,beauty\na,1.5\n"b, c",-2\né,4\nliked/7,3\n'],
  [
    'with a row a rater',
    'rater,image,rating,ms\n1,a.png,1,700\n2,A.png,2,650\n1,"b, c.png",-2,1\n1,é.jpg,4,1\n2,é.jpg,NA,1\n1,liked/7.png,3,1\n',
  ],
  [
    'with a column a rater',
    ',file,Rater 1,Rater 2\n0,a.png,1,2\n1,"b, c.png",,-2\n2,é.jpg,4,\n3,liked/7.png,2,4\n4,unrated.png,,\n',
  ],
])('a table %s gives the same ratings', async (_, text) => {
  expect(await read(text)).toEqual({ 'a.png': 1.5, 'b, c.png': -2, 'é.jpg': 4, '7.png': 3 });
});

test.each([
  ['image,rating\na.png,1\ngone.png,2\nlost.png,3', /not in .*set: gone.png and lost.png/],
  ['image,beauty,complexity\na.png,1,2', /"beauty" and "complexity"; name the ratings with --columns/],
  ['image,rating\na.png,1,5\né.jpg,2', /line 2, has more cells than there are headings/],
  ['image,rating\na.png,1\né.jpg,2\nliked/7.png,good', /line 4: the rating is "good"/],
  ['image,rating\na.png,1\né.jpg,2\n,3', /line 4, has a rating but no picture/],
  ['image,rating\n../twin,1', /could be .*twin.jpg or .*twin.png/],
  ['image,rating\na.png,1\n"é.jpg,2\nliked/7.png,3', /quotation mark/],
  [Buffer.from('image,rating\né.jpg,1', 'latin1'), /not UTF-8/],
  ['', /no row/],
])('%j is refused with its cause', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test('the columns that are named are averaged', async () => {
  expect(await read('image,Ana,Ben,age\na.png,1,2,50', 'ana, BEN')).toEqual({ 'a.png': 1.5 });
});

test('a folder of liked pictures may lie among the others', async () => {
  const rated = await ratedInFolders(at('set/liked'), at('set'));
  expect(rated.map(({ rating }) => rating)).toEqual([1, 0, 0, 0]);
});
