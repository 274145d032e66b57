import { queryOptions, useQuery } from '@tanstack/react-query';
import { KeyRound, Trash2 } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { useState } from 'react';
import type { TokenSummary } from '@/lib/account';
import { api } from '../api/client';
import { Row, Rows } from '../people/rows';
import { DeleteDialog } from '../ui/dialog';
import { IconButton } from '../ui/icon-button';
import { Loaded } from '../ui/loaded';

export const tokensQuery = (path: string) =>
  queryOptions({
    queryKey: ['tokens', path],
    queryFn: () => api<TokenSummary[]>('GET', path),
    staleTime: 0,
  });

/** The tokens at `path`: the user's own, or another's for an admin. */
export function TokenList({ path }: { path: string }) {
  const t = useTranslations('account.tokens');
  const format = useFormatter();
  const query = useQuery(tokensQuery(path));
  const [doomed, setDoomed] = useState<TokenSummary>();

  function detailOf({ ending, lastUsedAt, expiresAt }: TokenSummary) {
    const on = (time: string) => ({
      day: format.dateTime(new Date(time), { dateStyle: 'medium' }),
    });
    const isOver = expiresAt !== null && new Date(expiresAt) <= new Date();
    return [
      `…${ending}`,
      lastUsedAt ? t('used', on(lastUsedAt)) : t('unused'),
      expiresAt ? t(isOver ? 'expired' : 'expires', on(expiresAt)) : t('lasting'),
    ].join(' · ');
  }

  async function revoke({ id }: TokenSummary) {
    await api('DELETE', `/tokens/${id}`);
    await query.refetch();
    setDoomed(undefined);
  }

  return (
    <>
      <Loaded query={query}>
        {(tokens) => (
          <Rows empty={t('none')}>
            {tokens.map((token) => (
              <Row
                key={token.id}
                icon={<KeyRound size={16} />}
                title={token.name}
                detail={detailOf(token)}
              >
                <IconButton icon={Trash2} label={t('revoke')} onClick={() => setDoomed(token)} />
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
      {doomed && (
        <DeleteDialog
          title={t('revoke')}
          consequence={t('revokeConsequence', { name: doomed.name })}
          onDelete={() => revoke(doomed)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </>
  );
}
