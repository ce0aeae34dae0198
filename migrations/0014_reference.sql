-- Each load of a reference table, or its removal. The rows themselves are a blob that `id` owns.
create table reference_tables (
  id uuid primary key,
  number integer generated always as identity unique,
  kind text not null check (kind in ('doses', 'portions', 'foods', 'analytes')),
  -- Of the rows. Null for a removal.
  digest text,
  rows integer not null,
  filename text,
  edition text,
  loaded_by text not null,
  loaded_at timestamptz not null default now()
);

-- The version at which a program took up each load since it was made. It has had earlier loads from its start.
create table reference_changes (
  program_id integer not null references programs,
  version integer not null,
  number integer not null references reference_tables (number),
  primary key (program_id, version)
);
