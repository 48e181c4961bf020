/**
 * A Vite plugin. It writes a small script that asks for the address's game, or the chooser, while
 * the page's own code is still on its way. The policy allows no inline script.
 */
const GAME = /src\/web\/(?:games\/(\w+)\/module\.tsx?|app\/(chooser)\.tsx)$/;

function fetchEarly(filesByGame) {
  var game = /[?&]game=(\w+)/.exec(location.search);
  var files = filesByGame[game ? game[1] : 'chooser'];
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
        const game = chunk.moduleIds?.map((id) => GAME.exec(id)?.findLast(Boolean)).find(Boolean);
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
