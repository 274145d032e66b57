import { config } from 'zod';

// Zod would probe for `eval`, which the content policy reports as a violation.
config({ jitless: true });
