import { defineConfig } from "@playwright/test";
import { programPath } from "./build/programs.mjs";

// A2A_DIST names the site under test, and A2A_RESULTS the folder for traces. Servers take free ports.
export default defineConfig({
  testDir: "tests",
  outputDir: process.env.A2A_RESULTS ?? "test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    locale: "en-US",
    launchOptions: { executablePath: programPath("chromium") },
  },
});
