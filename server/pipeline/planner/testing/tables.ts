/** Small enough to check every answer by eye. */
export const TABLES = {
  orders: {
    columns: {
      order_id: 'TEXT',
      order_date: 'DATE',
      region: 'TEXT',
      product: 'TEXT',
      customer_name: 'TEXT',
      quantity: 'INTEGER',
      amount: 'REAL',
      gift: 'TEXT',
      note: 'TEXT',
    },
    rows: [
      ['A1', '2025-01-15', 'East', 'Desk', 'Ann Lee', 1, 100, 'no', null],
      ['A2', '2025-03-31', 'West', 'Lamp', 'Bo Chen', 4, 40, 'yes', '50% off'],
      ['A3', '2025-04-10', 'east', 'Desk', "Cy O'Hara", 2, 200, 'no', null],
      ['A4', '2025-12-31', 'North', 'Chair', 'Ann Lee', 3, 60, 'no', 'rush'],
      ['A5', '2026-01-01', 'West', 'Desk', 'Bo Chen', 3, 300, 'no', null],
      ['A6', '2026-03-01', 'East', 'Lamp', 'Ann Lee', 10, 150, 'yes', 'Rush job'],
      ['A7', '2026-04-30', 'West', 'Chair', 'Bo Chen', 1, 50, 'no', '500 off'],
      ['A8', '2026-05-18', null, 'Lamp', 'Ann Lee', 2, 100, 'no', null],
    ],
  },
  staff: {
    columns: {
      'Employee ID': 'TEXT',
      'Full Name': 'TEXT',
      Department: 'TEXT',
      Status: 'TEXT',
      'Hire Date': 'DATE',
      'Age (Years)': 'INTEGER',
      'Annual Salary (USD)': 'INTEGER',
      Bonus: 'INTEGER',
      'Rating (1-5)': 'INTEGER',
    },
    rows: [
      ['E1', 'Ada Young', 'IT', 'New', '2026-02-01', 25, 60_000, 0, 3],
      ['E2', 'Ben Ruiz', 'IT', 'On Hold', '2020-06-15', 58, 120_000, 9_000, 5],
      ['E3', 'Cat Diaz', 'Sales', 'Active', '2024-11-30', 58, 80_000, null, 5],
      ['E4', 'Dan Kim', 'Sales', 'Active', '2025-07-01', 31, 50_000, 3_000, null],
      ['E5', 'Eve Roy', 'Customer Care', 'Active', '2025-01-10', 43, 45_000, 1_000, 4],
    ],
  },
  报销: {
    columns: {
      单号: 'TEXT',
      日期: 'DATE',
      部门: 'TEXT',
      城市: 'TEXT',
      '金额（元）': 'INTEGER',
      是否通过: 'TEXT',
    },
    rows: [
      ['B1', '2025-04-10', '市场营销部', '上海市', 25_000, '是'],
      ['B2', '2026-03-01', '市场营销部', '北京市', 100, '否'],
      ['B3', '2026-04-30', '财务部', '上海市', 50_000, '是'],
      ['B4', '2026-05-02', '研发部', '苏州市', 900, '是'],
    ],
  },
};
