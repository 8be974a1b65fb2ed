/** What the server writes above the service worker's source. */
declare const SHELL: { release: string; files: string[] };
