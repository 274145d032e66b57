import { expect, it } from 'vitest';
import { looksSensitive } from './sensitive';

it.each([
  ...['password', 'password_hash', 'userPwd', 'API Key', 'refresh_token', 'client_secret'],
  ...[
    'phone',
    'HomePhone',
    'phone_number',
    'phone2',
    'mobile_no',
    'Fax',
    'E-mail',
    'email_address',
  ],
  ...['ssn', 'social_security_number', 'id_card', 'passport_no', 'card_number', 'IBAN', 'cvv'],
  ...[
    '密码',
    '手机号',
    '联系电话',
    '客户手机号码',
    '电子邮箱',
    '身份证号',
    '银行卡号',
    '电话（办公）',
  ],
])('flags the name %s', (name) => {
  expect(looksSensitive(name)).toBe(true);
});

it.each([
  ...['id', 'name', 'hotel', 'shipping', 'phone_model', 'email_sent_at', 'is_mobile', 'has_email'],
  ...['tokens', 'token_count', 'order_number', 'card_type', 'microphone', 'automobile', 'key'],
  ...['手机品牌', '手机销量', '邮件数量', '订单号', '城市'],
])('leaves the name %s', (name) => {
  expect(looksSensitive(name)).toBe(false);
});

it.each([
  ['a@example.com', 'b.c@mail.example.org'],
  ['13800138000', '159 0000 1111'],
  ['+1 (555) 010-0199', '+44 20 7946 0000'],
  ['(555) 010-0199', '555-010-0198'],
  ['11010519491231002X', null, ''],
  ['4111 1111 1111 1111', '5555555555554444'],
  ['GB82 WEST 1234 5698 7654 32'],
  ['$2b$10$abcdefghijklmnopqrstuv'],
])('flags values like %s under any name', (...values) => {
  expect(looksSensitive('c1', values)).toBe(true);
});

it.each([
  ['2026-03-01', '2026-04-30'],
  ['2026-03-01T09:30:00'],
  [13_800_138_000, 15_000_000_000],
  ['4111111111111111', '4111111111111112', '4111111111111113'],
  ['SO-2026-0001', '192.168.0.1', '+12.5'],
  [null],
])('leaves values like %s', (...values) => {
  expect(looksSensitive('c1', values)).toBe(false);
});

it('lets flags and amounts overrule only a name with another meaning', () => {
  expect(looksSensitive('mobile', [true, false])).toBe(false);
  expect(looksSensitive('salt', [0.4, 1.2])).toBe(false);
  expect(looksSensitive('mobile', [13_800_138_000])).toBe(true);
  expect(looksSensitive('phone', ['x1'])).toBe(true);
  expect(looksSensitive('cvv', [123])).toBe(true);
});
