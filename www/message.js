export * from "../package/shared/message.js";
