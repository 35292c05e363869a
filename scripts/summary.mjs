// The last line of a CI run. Takes Vitest's report, and the exit codes of the checks and the tests.
import { existsSync, readFileSync } from 'node:fs';

const [path = '', checked, tested] = process.argv.slice(2);
const report = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};

// A run can fail outside any test, such as in its set-up.
const failedTests = Math.max(report.numFailedTests ?? 0, tested === '0' ? 0 : 1);
const failed = failedTests + (checked === '0' ? 0 : 1);
console.log(`${report.numPassedTests ?? 0} passed, ${failed} failed`);
process.exit(failed === 0 ? 0 : 1);
