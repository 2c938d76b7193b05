// What a game's view module may import. docs/browser.md describes it.
export { h, redraw } from "./core/dom.js";
export { clientSettings } from "./core/games.js";
export { unlessOffline } from "./core/link.js";
export { Memo } from "./core/memo.js";
export { patiently } from "./core/patience.js";
export { go, linkTo, route } from "./core/routes.js";
export { randomHex } from "./core/sha256.js";
export { recall, remember } from "./core/storage.js";
export { folded, listed, plural, titled } from "./core/words.js";
export { optionButton, promptForm } from "./prompts/form.js";
export { button, checkbox, copyField, field, iconButton, input, notice, select, stepper } from "./ui/controls.js";
export { icon } from "./ui/icons.js";
export { closeDialog, confirmThen, openDialog, toast } from "./ui/overlays.js";
export { schemaForm } from "./ui/schema-form.js";
