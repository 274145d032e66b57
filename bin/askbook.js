#!/usr/bin/env node
import { fileURLToPath } from 'node:url';

// Bundled code cannot tell where the package is installed.
process.env.ASKBOOK_PACKAGE_ROOT = fileURLToPath(new URL('..', import.meta.url));
process.env.NODE_ENV = 'production';

await import('../dist/cli.js');
