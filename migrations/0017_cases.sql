create table cases (
  id uuid primary key default gen_random_uuid(),
  program_id integer not null references programs,
  number integer not null,
  title text not null,
  state text not null default 'open' check (state in ('open', 'closed')),
  owner text,
  due text collate "C",
  firm text,
  lot text,
  reference text,
  outcome text check (outcome in ('resolved', 'unfounded', 'referred', 'duplicate')),
  conclusion text,
  -- The ids of the evidence that the case had when it was closed. Any other reopens it.
  covered text[] not null default '{}',
  created_by text not null,
  created_at timestamptz not null default now(),
  closed_by text,
  closed_at timestamptz,
  reopened_at timestamptz,
  unique (program_id, number)
);

create table case_alerts (
  case_id uuid not null references cases,
  alert_id uuid not null references alerts,
  primary key (case_id, alert_id)
);
create index on case_alerts (alert_id);

create table case_samples (
  case_id uuid not null references cases,
  sample_id text not null,
  follow_up boolean not null,
  primary key (case_id, sample_id)
);

create table case_notes (
  id uuid primary key default gen_random_uuid(),
  case_id uuid not null references cases,
  text text not null,
  created_by text not null,
  created_at timestamptz not null default clock_timestamp()
);
create index on case_notes (case_id);

create table case_actions (
  id uuid primary key default gen_random_uuid(),
  case_id uuid not null references cases,
  code text not null,
  taken_on text collate "C" not null,
  note text,
  created_by text not null,
  created_at timestamptz not null default clock_timestamp()
);
create index on case_actions (case_id);

-- A case's history is read from the audit trail.
create index on audit (subject) where action like 'case.%';
