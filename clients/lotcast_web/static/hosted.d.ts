// The server writes `hosted.js` from its plugins and settings.
export const settings: { card_images: string } & Record<string, string | undefined>;
export const extensionNames: string[];
