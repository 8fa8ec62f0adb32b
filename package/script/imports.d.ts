/** A file, packed with LZMA and in base64. scripts/bundles/script.js makes it. */
declare module "*?packed" {
  const text: string;
  export default text;
}

declare module "color-name" {
  const names: Record<string, [red: number, green: number, blue: number]>;
  export default names;
}
