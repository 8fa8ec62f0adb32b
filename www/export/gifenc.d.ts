// gifenc ships no types. These cover what `gif.js` uses.
declare module "gifenc" {
  export function quantize(rgba: Uint8Array, maxColors: number): number[][];
  export function nearestColorIndex(colors: number[][], color: number[]): number;
  export function GIFEncoder(): {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: {
        palette?: number[][];
        /** In milliseconds. */
        delay: number;
        transparent: boolean;
        transparentIndex: number;
        dispose: number;
      },
    ): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
}
