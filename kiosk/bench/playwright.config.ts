import config from '../playwright.config';

export default {
  ...config,
  use: { ...config.use, trace: 'off' },
  testDir: '.',
  testMatch: '*.bench.ts',
  outputDir: '../target/bench',
  reporter: 'dot',
};
