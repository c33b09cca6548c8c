// Writes docs/reference.md from the commands' own help, which comes from the settings' schemas.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';

function sectionsFor(words) {
  const help = execFileSync(process.execPath, ['dist/cli/main.js', ...words, '--help'], { encoding: 'utf8' });
  const commands = [...(help.split('\nCommands:\n')[1] ?? '').matchAll(/^ {2}(?!help)(\w+)/gm)].map(([, name]) => name);
  const own = `## ${['bowerbird', ...words].join(' ')}\n\n\`\`\`text\n${help}\`\`\`\n`;
  return [own, ...commands.flatMap((name) => sectionsFor([...words, name]))];
}

const lead = `# Reference

Every command and setting, as \`--help\` gives it. In a settings file and in the library, a flag such as \`--tick-rate\` is
the key \`tickRate\`. \`npm run reference\` writes this page.
`;
writeFileSync(process.argv[2] ?? 'docs/reference.md', [lead, ...sectionsFor([])].join('\n'));
