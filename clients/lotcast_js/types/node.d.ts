// Written by `python -m tests.clients.js_types` from the JSDoc. Do not edit it.
export * from "./index.js";
