// npm run bench [-- SECTION...]. Every figure is a ratio to a baseline that is timed in the same run.
const SECTIONS =
  'start fitness encoder rollout threads cluster memory search crabs media portraits races guide measure toolbox taste breeding kinship broods python studio interfaces features audition'.split(
    ' ',
  );

const asked = process.argv.slice(2);
for (const section of asked.length > 0 ? asked : SECTIONS) {
  if (!SECTIONS.includes(section)) {
    throw new Error(`There is no section "${section}"; there are ${SECTIONS.join(', ')}.`);
  }
  console.log(`\n${section}`);
  await import(`./${section}.ts`);
}
