declare module '*?raw' {
  const text: string;
  export default text;
}

declare module '*.png' {
  const url: string;
  export default url;
}

declare module '*.css';

declare module 'seedrandom/lib/alea.js' {
  export default function alea(seed: string): () => number;
}
