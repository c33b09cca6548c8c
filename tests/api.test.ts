import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

test('every type of ours that the public API mentions is exported', () => {
  const entries = ['dist/index.d.ts', 'dist/node/index.d.ts'].map((path) => resolve(path));
  const program = ts.createProgram(entries, { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();
  const original = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const modules = entries.map((path) => checker.getSymbolAtLocation(program.getSourceFile(path)));
  const exported = new Set(modules.flatMap((module) => checker.getExportsOfModule(module).map(original)));
  const reached = new Set(exported);
  const isType = ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias | ts.SymbolFlags.Class;
  function visit(node) {
    const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    const file = symbol && original(symbol).declarations?.[0].getSourceFile().fileName;
    if (file?.startsWith(resolve('dist')) && original(symbol).flags & isType) reached.add(original(symbol));
    ts.forEachChild(node, visit);
  }
  for (const symbol of reached) symbol.declarations.forEach(visit);
  expect(exported.size).toBeGreaterThan(50);
  expect([...reached].filter((symbol) => !exported.has(symbol)).map(({ name }) => name)).toEqual([]);
});
