import { defineConfig } from "vitest/config";

export default defineConfig({
  base: "./",
  build: {
    outDir: "../../dist/playground",
    emptyOutDir: true,
    modulePreload: false,
    // three.js is one large chunk, which is fetched only for a walk.
    chunkSizeWarningLimit: 800,
  },
  worker: { format: "es" },
  server: { fs: { allow: ["../.."] } },
  // The time limits only end a test that hangs.
  test: {
    include: ["tests/*.test.ts", "tests/screenshot.ts"],
    isolate: false,
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 120_000 } },
  },
});
