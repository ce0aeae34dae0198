-- What an issued report says is in `blobs`, as the bytes of each format and language.
create table reports (
  id uuid primary key,
  program_id integer not null references programs,
  number integer not null,
  title text,
  first_day text collate "C" not null,
  last_day text collate "C" not null,
  version integer not null,
  generation integer,
  release text not null,
  issued_by text not null,
  issued_at timestamptz not null,
  unique (program_id, number)
);

-- When each version of a program began, and the generation that was then active.
create table program_versions (
  program_id integer not null references programs,
  version integer not null,
  generation integer,
  began_at timestamptz not null default now(),
  primary key (program_id, version)
);

-- Up to 0.2.0, each of these events raised the version by one, and nothing else did.
insert into program_versions (program_id, version, generation, began_at)
select program_id, row_number() over earlier, (max(activation) over earlier)[2], at
from (
  select program_id, number, at,
    case when action = 'generation.activated' or action = 'generation.trained' and details ->> 'active' is distinct from 'false'
      then array[number, subject::integer] end as activation
  from audit
  where action in (
    'settings.changed', 'limits.changed', 'batch.posted', 'batch.withdrawn', 'correction.posted', 'correction.revoked',
    'correction.expired', 'generation.trained', 'generation.activated', 'screening.attached', 'screening.removed'
  )
) as changes
window earlier as (partition by program_id order by number);
