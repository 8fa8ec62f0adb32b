export {};

declare module "../../package/shared/host-types.js" {
  interface Topics {
    model: {
      /** Sentences on what of the file is not shown. */
      notes: string[];
    };
  }
}
