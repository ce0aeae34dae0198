-- Spectral work may belong to no program.
alter table jobs alter column program_id drop not null;
