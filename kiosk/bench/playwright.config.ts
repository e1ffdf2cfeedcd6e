import config from '../playwright.config';

export default { ...config, testDir: '.', testMatch: '*.bench.ts', outputDir: '../target/bench', reporter: 'dot' };
