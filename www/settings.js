export * from "../package/shared/record.js";
