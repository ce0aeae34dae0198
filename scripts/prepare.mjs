// Builds the package for `npm pack`, and for an install from git.
import { execSync } from 'node:child_process';

// `npx tierwatch` in a checkout calls this too, and must not rebuild under a running service.
if (process.env.npm_command !== 'exec') execSync('npm run -s build', { stdio: 'inherit' });
