declare module '*?raw' {
  const text: string;
  export default text;
}

declare module '*?inline' {
  const text: string;
  export default text;
}

declare module '*.svg' {
  const url: string;
  export default url;
}

declare module '*.png?no-inline' {
  const url: string;
  export default url;
}

declare module '*.css';

declare module 'seedrandom/lib/alea.js' {
  export default function alea(seed: string): () => number;
}

declare module 'gifenc' {
  interface FrameOptions {
    first?: boolean;
    repeat?: number;
    palette?: number[][];
    colorDepth?: number;
    transparent?: boolean;
    transparentIndex?: number;
    dispose?: number;
    /** In milliseconds. */
    delay?: number;
  }

  export function GIFEncoder(options?: { auto?: boolean }): {
    readonly buffer: ArrayBuffer;
    writeHeader(): void;
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    reset(): void;
    bytes(): Uint8Array<ArrayBuffer>;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
}

declare module '@e965/xlsx/dist/xlsx.mini.min.js' {
  import * as sheetJs from '@e965/xlsx';
  export default sheetJs;
}
