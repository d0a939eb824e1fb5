import { defineConfig } from "vite";

export default defineConfig({
  // The oldest web views that the page is written for.
  build: { target: ["safari16", "chrome105"], modulePreload: { polyfill: false } },
});
