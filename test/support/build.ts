import { execSync } from 'node:child_process';

/** Some tests run dist/bot.js, which must not be stale. */
export default function build() {
  execSync('npm run --silent build -- --noCheck', { stdio: 'inherit' });
}
