/**
 * A Vite plugin. It writes a small script that asks for the address's game while
 * the page's own code is still on its way. The policy allows no inline script.
 */
const GAME = /src\/web\/games\/(\w+)\/module\.ts$/;

function fetchEarly(filesByGame) {
  var game = /[?&]game=(\w+)/.exec(location.search);
  var files = game && filesByGame[game[1]];
  for (var index = 0; files && index < files.length; index++) {
    var link = document.createElement('link');
    var isStyle = /css$/.test(files[index]);
    link.rel = isStyle ? 'preload' : 'modulepreload';
    link.as = isStyle ? 'style' : 'script';
    link.crossOrigin = '';
    link.href = files[index];
    document.head.appendChild(link);
  }
}

export function earlyFetch() {
  let script;
  return {
    name: 'early-fetch',
    apply: 'build',
    generateBundle(_, bundle) {
      const filesOf = ({ isEntry, fileName, imports, viteMetadata }) =>
        isEntry
          ? []
          : [
              fileName,
              ...viteMetadata.importedCss,
              ...imports.flatMap((name) => filesOf(bundle[name])),
            ];
      const games = Object.values(bundle).flatMap((chunk) => {
        const game = GAME.exec(chunk.facadeModuleId ?? '')?.[1];
        return game ? [[game, [...new Set(filesOf(chunk))]]] : [];
      });
      if (games.length === 0) return;
      const source = `(${fetchEarly})(${JSON.stringify(Object.fromEntries(games))});`.replace(
        /\n */g,
        '',
      );
      script = this.getFileName(this.emitFile({ type: 'asset', name: 'early.js', source }));
    },
    transformIndexHtml: {
      order: 'post',
      handler: (html) =>
        script &&
        html.replace('<script type="module"', `<script async src="./${script}"></script>\n    $&`),
    },
  };
}
