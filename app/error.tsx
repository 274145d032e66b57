'use client';

import { DeadEnd } from '@/components/ui/dead-end';

export default function Crashed() {
  return <DeadEnd reason="crashed" />;
}
