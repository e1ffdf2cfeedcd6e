import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const onPath = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)),
);

export default defineConfig({
  testDir: 'e2e',
  outputDir: 'target/e2e',
  globalSetup: join(import.meta.dirname, 'e2e/support/startCache.ts'),
  timeout: 300_000,
  expect: { timeout: Number(process.env.WAIT ?? 45_000) },
  // A test waits for about a third of its time, so two cores keep three busy.
  workers: 3,
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: {
    // Filming every screen would slow each test. A failure has its screenshots beside the trace.
    trace: { mode: 'retain-on-failure', screenshots: false, snapshots: false },
    actionTimeout: Number(process.env.WAIT ?? 45_000),
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
      // Phones get plain HTTP under a name, which 127.0.0.1 would hide by counting as secure.
      args: [
        '--host-resolver-rules=MAP centerpiece.local 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
        // This replaces Playwright's own list. The last four would start a renderer for each window's address bar.
        '--disable-features=DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,MediaRouter,OptimizationHints,PaintHolding,Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,PreloadTopChromeWebUI',
      ],
    },
  },
});
