import type { DemoTable } from '@/db/demos/write-database';
import { ShopSimulation } from './simulation';

const MONEY = 'DECIMAL(12, 2)';
const ORDER = 'INTEGER REFERENCES orders (order_id)';

export function shopTables(today: string): DemoTable[] {
  const shop = new ShopSimulation(today);
  return [
    {
      name: 'customers',
      rows: shop.customers,
      columns: {
        customer_id: 'INTEGER PRIMARY KEY',
        name: 'TEXT',
        email: 'TEXT',
        phone: 'TEXT',
        city: 'TEXT',
        tier: 'TEXT',
        signup_date: 'DATE',
      },
    },
    {
      name: 'orders',
      rows: shop.orders,
      columns: {
        order_id: 'INTEGER PRIMARY KEY',
        order_date: 'DATE',
        customer_id: 'INTEGER REFERENCES customers (customer_id)',
        region: 'TEXT',
        channel: 'TEXT',
        category: 'TEXT',
        payment_method: 'TEXT',
        status: 'TEXT',
        units: 'INTEGER',
        discount: MONEY,
        amount: MONEY,
      },
    },
    {
      name: 'order_items',
      rows: shop.items,
      columns: {
        item_id: 'INTEGER PRIMARY KEY',
        order_id: ORDER,
        product: 'TEXT',
        quantity: 'INTEGER',
        unit_price: MONEY,
        subtotal: MONEY,
      },
    },
    {
      name: 'refunds',
      rows: shop.refunds,
      columns: {
        refund_id: 'INTEGER PRIMARY KEY',
        order_id: ORDER,
        refund_date: 'DATE',
        reason: 'TEXT',
        refund_amount: MONEY,
      },
    },
    {
      name: 'marketing_spend',
      rows: shop.spend.map((row, index) => ({ spend_id: index + 1, ...row })),
      columns: {
        spend_id: 'INTEGER PRIMARY KEY',
        spend_date: 'DATE',
        channel: 'TEXT',
        spend: MONEY,
        impressions: 'INTEGER',
        clicks: 'INTEGER',
      },
    },
  ];
}
