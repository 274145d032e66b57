import type { Rank } from './rank';

export interface Role {
  name: string;
  rank: Rank;
  builtIn: boolean;
}
