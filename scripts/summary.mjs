// The last line of a CI run. Takes the exit codes of the checks and the tests, and Vitest's reports.
import { existsSync, readFileSync } from 'node:fs';

const [checked, tested, ...paths] = process.argv.slice(2);
const reports = paths.filter(existsSync).map((path) => JSON.parse(readFileSync(path, 'utf8')));

/** @param {string} name @returns {number} */
function total(name) {
  return reports.reduce((sum, report) => sum + report[name], 0);
}

// A run can fail outside any test, such as in its set-up.
const failedTests = Math.max(total('numFailedTests'), tested === '0' ? 0 : 1);
const failed = failedTests + (checked === '0' ? 0 : 1);
console.log(`${total('numPassedTests')} passed, ${failed} failed`);
process.exit(failed === 0 ? 0 : 1);
