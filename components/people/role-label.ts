import { useTranslations } from 'next-intl';
import { RANKS } from '@/lib/rank';

/** A built-in role's name in the user's language, and any other as its admin wrote it. */
export function useRoleLabel() {
  const t = useTranslations('people.ranks');
  return (role: string) => {
    const builtIn = RANKS.find((rank) => rank === role);
    return builtIn ? t(`${builtIn}.name`) : role;
  };
}
