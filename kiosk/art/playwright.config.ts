import config from '../playwright.config';

export default { ...config, testDir: '.', testMatch: '*.art.ts', outputDir: '../target/art' };
