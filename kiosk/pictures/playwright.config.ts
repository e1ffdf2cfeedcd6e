import config from '../playwright.config';

export default {
  ...config,
  workers: 1,
  testDir: '.',
  testMatch: '*.pictures.ts',
  outputDir: '../target/pictures',
  reporter: 'dot',
};
