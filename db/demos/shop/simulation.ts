import { addDays } from '@/db/demos/days';
import { Random } from '@/db/demos/random';
import type { Row } from '@/db/demos/write-database';
import * as market from './market';

const DAYS = 730;
const MONTH_DEMAND = [0.95, 0.75, 0.95, 0.95, 1, 1.1, 0.95, 0.95, 1, 1.05, 1.2, 1.15];
const FESTIVAL_DEMAND: Record<string, number> = { '06-18': 3, '11-11': 5, '12-12': 2.2 };

// Things to find, placed by how many days ago they were. The rise of livestreams is in CHANNELS.
const isFaultyBatch = (age: number) => age >= 105 && age < 165;
const isWastedCampaign = (channel: string, age: number) => channel === 'Social' && age < 90;

interface Day {
  date: string;
  /** Days before today. */
  age: number;
  isFestival: boolean;
}

interface Customer {
  id: number;
  region: string;
  discount: number;
}

interface Line {
  product: market.Product;
  quantity: number;
  /** Paid, after discount. Money is counted in whole fen so that sums agree exactly. */
  fen: number;
}

const byWeight = ({ weight }: { weight: number }) => weight;
const fenOf = (lines: Line[]) => lines.reduce((sum, line) => sum + line.fen, 0);

/** Two years of trade, played out a day at a time. */
export class ShopSimulation {
  readonly customers: Row[] = [];
  readonly orders: Row[] = [];
  readonly items: Row[] = [];
  readonly refunds: Row[] = [];
  readonly spend: Row[] = [];
  readonly #random = new Random(20_240_618);
  /** Loyal customers appear several times, so that they order more often. */
  readonly #regulars: Customer[] = [];

  constructor(today: string) {
    for (let age = DAYS - 1; age >= 0; age--) this.#trade(addDays(today, -age), age);
  }

  #trade(date: string, age: number) {
    const progress = 1 - age / DAYS;
    const calendar = new Date(date);
    const festival = FESTIVAL_DEMAND[date.slice(5)];
    const demand =
      (11 + 9 * progress) *
      (MONTH_DEMAND[calendar.getUTCMonth()] ?? 1) *
      (calendar.getUTCDay() % 6 === 0 ? 1.2 : 1) *
      (festival ?? 1);
    for (const { name, weight, finalWeight, costPerOrder } of market.CHANNELS) {
      const expected = (demand * (weight + (finalWeight - weight) * progress)) / 100;
      // The app sells something every day, so that "today" and "yesterday" always have an answer.
      const count = Math.max(this.#random.poisson(expected), name === 'App' ? 1 : 0);
      for (let n = 0; n < count; n++) this.#order({ date, age, isFestival: !!festival }, name);

      const waste = isWastedCampaign(name, age) ? 2.5 : 1;
      const clicks = Math.ceil(expected * 38 * this.#random.between(0.8, 1.2));
      this.spend.push({
        spend_date: date,
        channel: name,
        spend: Math.round(expected * costPerOrder * waste * this.#random.between(85, 115)) / 100,
        impressions: Math.round(clicks * waste * this.#random.between(30, 50)),
        clicks,
      });
    }
  }

  #customer(date: string): Customer {
    const random = this.#random;
    const isNew = this.customers.length < 100 || random.chance(0.2);
    const regular = this.#regulars[random.integer(0, this.#regulars.length - 1)];
    if (regular && !isNew) return regular;

    const id = this.customers.length + 1;
    const digits = String(id).padStart(4, '0');
    const region = random.pick(market.REGIONS, byWeight).name;
    const cities = market.CITIES.filter((city) => city.region === region);
    const tier = random.pick(market.TIERS, byWeight);
    this.customers.push({
      customer_id: id,
      name: `Customer ${digits}`,
      email: `customer${digits}@example.com`,
      phone: `000-0000-${digits}`,
      city: random.pick(cities, byWeight).name,
      tier: tier.name,
      signup_date: date,
    });
    const customer = { id, region, discount: tier.discount };
    for (let n = 0; n <= tier.discount * 50; n++) this.#regulars.push(customer);
    return customer;
  }

  #order(day: Day, channel: string) {
    const random = this.#random;
    const id = 100_001 + this.orders.length;
    const customer = this.#customer(day.date);
    const category = random.pick(market.CATEGORIES, byWeight);
    const promotion = day.isFestival ? 0.2 : channel === 'Livestream' ? 0.12 : 0;
    const rate = customer.discount + (promotion || (random.chance(0.25) ? 0.05 : 0));

    const picks = Array.from({ length: 1 + random.poisson(0.7) }, () =>
      random.pick(category.products, byWeight),
    );
    const lines = [...new Set(picks)].map((product): Line => {
      const quantity = 1 + random.poisson(product.price < 150 ? 0.6 : 0.08);
      return { product, quantity, fen: Math.round(product.price * 100 * quantity * (1 - rate)) };
    });
    for (const { product, quantity, fen } of lines) {
      this.items.push({
        item_id: this.items.length + 1,
        order_id: id,
        product: product.name,
        quantity,
        unit_price: product.price,
        subtotal: fen / 100,
      });
    }
    const listed = lines.reduce((sum, line) => sum + line.product.price * 100 * line.quantity, 0);
    this.orders.push({
      order_id: id,
      order_date: day.date,
      customer_id: customer.id,
      region: customer.region,
      channel,
      category: category.name,
      payment_method: random.pick(market.PAYMENT_METHODS, byWeight).name,
      status: this.#settle(id, day, lines, category.name === 'Clothing' ? 0.1 : 0.04),
      units: lines.reduce((sum, line) => sum + line.quantity, 0),
      discount: Math.round(listed - fenOf(lines)) / 100,
      amount: fenOf(lines) / 100,
    });
  }

  /** Decides what has become of an order by today, records any refund, and gives the status. */
  #settle(id: number, { date, age }: Day, lines: Line[], returnRate: number): string {
    const random = this.#random;
    const refund = (returned: Line[], reason: string, delay: number) =>
      this.refunds.push({
        refund_id: this.refunds.length + 1,
        order_id: id,
        refund_date: addDays(date, delay),
        reason,
        refund_amount: fenOf(returned) / 100,
      });
    if (random.chance(0.025)) {
      refund(lines, market.NOT_SENT.name, 0);
      return 'cancelled';
    }
    const delay = random.integer(5, 14);
    const faulty = lines.filter((line) => line.product === market.FAULTY_PRODUCT);
    if (faulty.length > 0 && isFaultyBatch(age) && random.chance(0.6)) {
      refund(faulty, market.DEFECTIVE.name, delay);
      return 'refunded';
    }
    if (delay <= age && random.chance(returnRate)) {
      const returned = random.chance(0.6) ? lines : lines.slice(0, 1);
      refund(returned, random.pick(market.REFUND_REASONS, byWeight).name, delay);
      return 'refunded';
    }
    if (age < 2) return 'processing';
    return age < 5 ? 'shipped' : 'completed';
  }
}
