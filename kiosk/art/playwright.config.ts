import config from '../playwright.config';

export default { ...config, workers: 1, testDir: '.', testMatch: '*.art.ts', outputDir: '../target/art' };
