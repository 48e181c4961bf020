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

declare module 'saxen' {
  type Decode = (text: string) => string;

  export const decode: Decode;

  export class Parser {
    on(
      event: 'openTag',
      handler: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): void;
    on(
      event: 'text' | 'cdata' | 'closeTag',
      handler: (value: string, decode: Decode) => void,
    ): void;
    /** Throws if the XML is not well formed. */
    parse(xml: string): void;
  }
}
