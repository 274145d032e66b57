import { words } from '@/lib/sql/analysis/words';
import type { Value } from '@/lib/values';
import { nameWords } from './name-words';

/** Matched against the end of a name, its words run together: `phone_model` is not a phone. */
const ENGLISH_NAMES = `
  password passwd pwd passphrase passcode pin pincode secret token credential salt otp jwt cookie
  apikey accesskey secretkey privatekey licensekey securityanswer securitycode recoverycode
  phone telephone cellphone homephone workphone mobilephone mobile tel fax msisdn contactnumber
  email emailaddress mail
  ssn socialsecurity passport idcard identitycard identitynumber nationalid nationalinsurance taxid
  driverlicense driverslicense driverlicence drivinglicence aadhaar
  cardnumber cardno cardnum creditcard debitcard bankcard ccnumber ccnum cvv cvc iban bankaccount
  accountnumber mima shouji shoujihao dianhua youxiang sfz shenfenzheng`;

const NAMES = words(ENGLISH_NAMES);

/** These also name a flag, a channel or a count, so values that plainly are one overrule them. */
const AMBIGUOUS = words(`
  mobile mail token pin salt cookie creditcard debitcard phone email 手机 电话 邮件 银行卡 信用卡`);

/** Words after which a name still means the thing itself. */
const TRAILING =
  /^(\d+|number|num|no|nbr|address|addr|hash|hashed|digest|encrypted|enc|value|raw|md|sha|primary|secondary|home|work|office|alt|cell)$/;
const FLAG = /^(is|has|use|uses|allow|allows|can|num|count|total|n)$/;

const CHINESE_NAMES =
  /(密码|口令|密钥|秘钥|私钥|令牌|验证码|电话|手机|座机|传真|联系方式|邮箱|邮件|身份证|证件号|护照|驾照|驾驶证|社保号|卡号|银行卡|信用卡|银行账号|银行帐号|银行账户)(号码?|编号|地址|哈希|密文)?(码)?$/;

function nameOfSecret(name: string): string | undefined {
  const parts = nameWords(name.replace(/[(（][^()（）]*[)）]$/, '') || name);
  if (parts.length > 1 && FLAG.test(parts[0] ?? '')) return undefined;
  for (; parts.length > 0; parts.pop()) {
    const last = parts.at(-1) ?? '';
    const endings = [1, 2, 3].map((count) => parts.slice(-count).join(''));
    const found = endings.find((ending) => NAMES.has(ending)) ?? CHINESE_NAMES.exec(last)?.[0];
    if (found || !TRAILING.test(last)) return found;
  }
  return undefined;
}

function passesLuhn(digits: string): boolean {
  const doubled = [0, 2, 4, 6, 8, 1, 3, 5, 7, 9];
  const terms = [...digits]
    .reverse()
    .map((digit, at) => (at % 2 ? doubled[Number(digit)] : Number(digit)));
  return terms.reduce<number>((sum, term = 0) => sum + term, 0) % 10 === 0;
}

const TEXT_SHAPES = [
  /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/,
  // A phone number needs its marks, so that codes and dates do not pass for one.
  /^\+\d{1,3}[ .-]?(\(\d{1,4}\)[ .-]?)?\d[\d .-]{6,13}\d$/,
  /^(\(\d{2,4}\) ?\d{3,4}[ .-]\d{4}|\d{3}[.-]\d{3,4}[.-]\d{4}|0\d{2,3}-\d{7,8})$/,
  // Identity numbers of the United States and of China.
  /^\d{3}-\d\d-\d{4}$/,
  /^[1-9]\d{5}(19|20)\d\d(0[1-9]|1[0-2])[0-3]\d{4}[\dX]$/i,
  // Bank accounts, password hashes, signed tokens and keys.
  /^[A-Z]{2}\d\d( ?[A-Z\d]{4}){3,7}( ?[A-Z\d]{1,3})?$/,
  /^(\$(2[abxy]|argon2\w*|scrypt|pbkdf2[\w-]*|[156y])\$|pbkdf2[_:]|eyJ[\w-]+\.[\w-]+\.|-----BEGIN )/,
  /^(sk|rk|gh[opsu]|xox[abps])[_-][\w-]{16,}$/,
];
const CHINESE_MOBILE = /^(86)?1[3-9]\d{9}$/;
const MAX_SHAPE_LENGTH = 4_096;

function hasSensitiveShape(value: Value): boolean {
  const text = String(value).trim().slice(0, MAX_SHAPE_LENGTH);
  const digits = text.replace(/[ -]/g, '');
  if (/^[2-6]\d{12,18}$/.test(digits) && passesLuhn(digits)) return true;
  // As a number, a mobile's eleven digits could as well be a large amount.
  return (
    typeof value === 'string' &&
    (CHINESE_MOBILE.test(digits) || TEXT_SHAPES.some((shape) => shape.test(text)))
  );
}

const isFlagOrAmount = (value: Value) =>
  typeof value === 'boolean' ||
  (typeof value === 'number' && (!Number.isInteger(value) || Math.abs(value) < 1_000)) ||
  /^(y|n|yes|no|true|false|0|1|是|否)$/i.test(String(value));

/** Whether a column seems to hold secrets or personal details, and so starts out masked. */
export function looksSensitive(name: string, sample: Value[] = []): boolean {
  const values = sample.filter((value) => value !== null && value !== '');
  // One number in ten passes a card's check digit by chance, so most values must fit.
  if (values.filter(hasSensitiveShape).length > values.length / 2) return true;
  const secret = nameOfSecret(name);
  if (secret === undefined) return false;
  return !(AMBIGUOUS.has(secret) && values.length > 0 && values.every(isFlagOrAmount));
}
