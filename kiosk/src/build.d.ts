/** Names this build of the pages; see vite.config.ts. */
declare const __BUILD__: string;
