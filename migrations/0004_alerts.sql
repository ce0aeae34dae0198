-- What a program's last scan left for the next. Every change to its alerts locks this row and raises its revision.
create table alert_scans (
  program_id integer primary key references programs,
  revision integer not null default 0,
  memory json
);

create table alerts (
  id uuid primary key,
  program_id integer not null references programs,
  format integer not null,
  kind text not null check (kind in ('result', 'failures', 'levels')),
  -- A retracted alert keeps its state, which holds again if its samples come back.
  state text not null check (state in ('open', 'acknowledged', 'closed', 'historic')),
  retraction text check (retraction in ('withdrawn', 'revised', 'recalculated')),
  raised_on text collate "C" not null,
  last_on text not null,
  report json not null,
  samples json not null,
  evidence json not null,
  series json not null,
  digest text not null,
  announced boolean not null,
  handled_by text,
  handled_at timestamptz,
  reason text,
  created_at timestamptz not null default now()
);
create index on alerts (program_id, raised_on);
