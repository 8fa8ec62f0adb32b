/** The WebAssembly module, packed with LZMA and in base64. */
declare const PACKED_MODULE: string;

declare module "color-name" {
  const names: Record<string, [red: number, green: number, blue: number]>;
  export default names;
}
