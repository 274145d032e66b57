import { readFileSync } from 'node:fs';

const { dependencies } = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8'));
const FRAMEWORK = ['next', 'react', 'react-dom'];

/** @type {import('next').NextConfig} */
export default {
  poweredByHeader: false,
  serverExternalPackages: Object.keys(dependencies).filter((name) => !FRAMEWORK.includes(name)),
  // `npm run typecheck` does this, so a user's first start need not.
  typescript: { ignoreBuildErrors: true },
};
