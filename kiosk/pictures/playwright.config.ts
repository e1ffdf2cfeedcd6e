import config from '../playwright.config';

export default {
  ...config,
  testDir: '.',
  testMatch: '*.pictures.ts',
  outputDir: '../target/pictures',
  reporter: 'dot',
};
