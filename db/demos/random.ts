/** The same seed gives the same numbers on every machine. */
export class Random {
  constructor(private state: number) {}

  /** Above 0 and below 1, by the Lehmer generator. */
  next(): number {
    this.state = (this.state * 48_271) % 2_147_483_647;
    return this.state / 2_147_483_647;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  /** Both ends included. */
  integer(low: number, high: number): number {
    return Math.floor(this.between(low, high + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  normal(mean: number, deviation: number): number {
    const radius = Math.sqrt(-2 * Math.log(this.next()));
    return mean + deviation * radius * Math.cos(2 * Math.PI * this.next());
  }

  poisson(mean: number): number {
    const floor = Math.exp(-mean);
    let count = 0;
    for (let product = this.next(); product > floor; product *= this.next()) count++;
    return count;
  }

  pick<Item>(items: readonly Item[], weightOf: (item: Item) => number = () => 1): Item {
    let rest = this.next() * items.reduce((sum, item) => sum + weightOf(item), 0);
    for (const item of items) {
      rest -= weightOf(item);
      if (rest <= 0) return item;
    }
    throw new RangeError('There is nothing to pick from');
  }
}
