-- A scan that is attached again keeps its earlier screenings, marked as replaced, so that the upload can be undone.
alter table screenings drop constraint screenings_program_id_sample_id_model_spectrum_hash_key;
alter table screenings add column replaced boolean not null default false;
-- Its row in the blob that holds the upload's spectra. Null if that was not kept.
alter table screenings add column spectrum integer;
create index on screenings (program_id, sample_id, model, spectrum_hash);

-- How a model's screenings compare with the laboratory's results in a program.
create table model_checks (
  program_id integer not null references programs,
  model uuid not null references spectral_models on delete cascade,
  -- As an expert has named them. Null for those of the model's target.
  analyte text,
  unit text,
  -- The half-width that intervals need, while the model has drifted.
  margin double precision,
  comparison json,
  primary key (program_id, model)
);

update spectral_models
set summary = (spectral_models.summary::jsonb || jsonb_build_object('datasetName', dataset.name))::json
from spectral_datasets dataset
where dataset.id::text = spectral_models.summary ->> 'dataset';
