// Gives a folder of bundles a `licences.md`, with the notice of every library whose code is in them.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import license from 'rollup-plugin-license';

/** The kernels, which every bundle holds, are compiled with parts of its standard library. */
const IN_KERNELS = 'assemblyscript';
const HEADING = '# Licences\n\nThis software holds parts of these libraries, or of libraries that depend on them.';

function readFrom(name, pattern) {
  const folder = new URL(`../node_modules/${name}/`, import.meta.url);
  const file = existsSync(folder) && readdirSync(folder).find((each) => pattern.test(each));
  return file ? readFileSync(new URL(file, folder), 'utf8') : undefined;
}

/** A package whose code the bundler does not see as a module. */
function readPackage(name) {
  const [about, licenseText, noticeText] = [/^package\.json$/, /^licen[cs]e/i, /^notice/i].map((file) =>
    readFrom(name, file),
  );
  return about && { ...JSON.parse(about), licenseText, noticeText };
}

/** Some packages have their licence only at the end of their README. */
function licenceInReadme(name) {
  return readFrom(name, /^readme/i)?.split(/^(?:#+ )?licen[cs]e\b.*\n(?:[-=]+\n)?/im)[1];
}

/** Some libraries, such as d3-delaunay, ship with their dependencies built in, where the bundler cannot tell them apart. */
function dependenciesOf(libraries) {
  const seen = new Set(libraries.map(({ name }) => name));
  const names = new Set(seen);
  for (const name of names) for (const needed in readPackage(name)?.dependencies) names.add(needed);
  return [...names]
    .filter((name) => !seen.has(name) && !name.startsWith('@types/'))
    .flatMap((name) => readPackage(name) ?? []);
}

function section({ name, version, license, licenseText, noticeText }) {
  const text = licenseText ?? licenceInReadme(name);
  if (!text) throw new Error(`${name} is bundled, but the text of its licence was not found.`);
  return [`## ${name} ${version} (${license ?? 'see below'})`, text.trim(), noticeText?.trim()]
    .filter(Boolean)
    .join('\n\n');
}

/** `gather()` is a plugin for each build that writes to the folder. `write` is one for the last of them. */
export function licences(alsoBundled = []) {
  const bundled = [];
  return {
    gather: () => license({ thirdParty: { multipleVersions: true, output: (found) => bundled.push(...found) } }),
    write: {
      name: 'licences',
      generateBundle() {
        const all = [...bundled, ...dependenciesOf(bundled), ...[IN_KERNELS, ...alsoBundled].map(readPackage)];
        const source = `${[HEADING, ...[...new Set(all.map(section))].sort()].join('\n\n')}\n`;
        this.emitFile({ type: 'asset', fileName: 'licences.md', source });
      },
    },
  };
}
