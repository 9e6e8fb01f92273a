import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { nativeSource } from "./support/native-source.js";

export default defineConfig(({ mode }) => ({
  plugins: [nativeSource],
  test: {
    root: fileURLToPath(new URL("..", import.meta.url)),
    include: ["test/**/*.test.ts"],
    exclude: ["test/browser/**", "test/editors/**", "test/install/**", "**/node_modules/**"],
    // Each worker loads the compiler once, and keeps it warm from one file to the next.
    isolate: false,
    maxWorkers: "100%",
    // A larger young generation spares the compiler most of its garbage collections.
    execArgv: ["--max-semi-space-size=64"],
    // Node would read these certificates at each start of the command line, which uses none.
    env: { NODE_EXTRA_CA_CERTS: "" },
    testTimeout: mode === "long" ? 1_800_000 : 120_000,
    hookTimeout: 180_000,
  },
}));
