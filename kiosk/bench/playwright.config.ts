import config from '../playwright.config';

export default {
  ...config,
  use: { ...config.use, trace: 'off' },
  workers: 1,
  testDir: '.',
  testMatch: '*.bench.ts',
  outputDir: '../target/bench',
  reporter: 'dot',
};
