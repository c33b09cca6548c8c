import { useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact/jsx-runtime';
import { openOwn } from '../opening.js';
import { asPath } from '../parts/command.js';
import { Export } from '../parts/export.js';
import { Notice } from '../parts/notice.js';
import { type NamedFamily, askMember, pictureOf } from './family.js';

/** One member, to watch or to export. */
export function MemberCard({ family, name }: { family: NamedFamily; name: string }): JSX.Element {
  const { data, error } = useQuery({
    queryKey: ['member', family.name, family.seed, name],
    queryFn: () => askMember(family.name, name),
  });
  return (
    <div class="member heading">
      <img alt="" src={pictureOf(family, name)} />
      <b>{name}</b>
      <Notice error={error?.message} />
      {data && (
        <div class="actions">
          <button type="button" onClick={() => void openOwn({ recipe: data.recipe }, data.path)}>
            Watch
          </button>
          <Export
            source={{ recipe: data.recipe }}
            name={`${family.name} ${name}`}
            words={['render', asPath(data.path)]}
          />
        </div>
      )}
    </div>
  );
}
