/**
 * Vitest reads an imported name through a getter at every use, which makes tests of the games
 * nearly twice as slow. No export of ours is ever reassigned, so each can be read once.
 */
export function plainImports() {
  return {
    name: 'plain-imports',
    enforce: 'post',
    transform(source, path) {
      if (!/\/src\/.*\.ts$/.test(path) || path.includes('/node_modules/')) return undefined;
      const code = source.replace(
        /^import (\{[^}]*\}) from ("\.[^"]*\.ts");/gm,
        (_, names, from, place) =>
          `import * as module${place} from ${from}; const ${names.replaceAll(' as ', ': ')} = module${place};`,
      );
      return { code, map: null };
    },
  };
}
