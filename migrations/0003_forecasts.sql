create table forecasts (
  program_id integer not null,
  -- The generation that it was learned for.
  number integer not null,
  format integer not null,
  -- A hash of the batches and the rules that it learned from.
  basis text not null,
  report json not null,
  design json not null,
  model json not null,
  onnx bytea not null,
  primary key (program_id, number),
  foreign key (program_id, number) references generations
);

create table forecast_histories (
  program_id integer not null,
  forecast integer not null,
  part integer not null,
  bytes bytea not null,
  primary key (program_id, forecast, part),
  foreign key (program_id, forecast) references forecasts
);

-- Generations on the same batches and rules share a forecast. One with no row here has none.
create table generation_forecasts (
  program_id integer not null,
  generation integer not null,
  forecast integer not null,
  primary key (program_id, generation),
  foreign key (program_id, generation) references generations,
  foreign key (program_id, forecast) references forecasts
);
