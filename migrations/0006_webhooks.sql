create table webhooks (
  id uuid primary key default gen_random_uuid(),
  url text not null,
  description text,
  -- Signing needs the secret itself, so it cannot be stored as a hash.
  secret text not null,
  programs text[],
  enabled boolean not null default true,
  created_by text not null,
  created_at timestamptz not null default now()
);

create table deliveries (
  number integer generated always as identity primary key,
  id uuid not null unique default gen_random_uuid(),
  webhook_id uuid not null references webhooks on delete cascade,
  type text not null,
  -- As text, because every attempt must send the same bytes.
  payload text not null,
  state text not null default 'pending' check (state in ('pending', 'delivered', 'failed')),
  attempts json not null default '[]',
  created_at timestamptz not null default now(),
  next_attempt_at timestamptz default now()
);
create index on deliveries (webhook_id, number);
create index on deliveries (next_attempt_at) where state = 'pending';
