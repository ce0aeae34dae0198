// Writes the console's types from openapi/openapi.json, in the shape that openapi-fetch reads.
import { readFileSync, writeFileSync } from 'node:fs';
import { compile } from 'json-schema-to-typescript';

const { paths, components } = JSON.parse(readFileSync(new URL('../openapi/openapi.json', import.meta.url), 'utf8'));
const JSON_TYPE = 'application/json';

const mapValues = (members, change) =>
  Object.fromEntries(Object.entries(members).map(([name, member]) => [name, change(member)]));
const object = (properties, required = Object.keys(properties)) => ({ type: 'object', properties, required });

function parametersOf(parameters = []) {
  const needed = parameters.filter(({ required }) => required);
  const placed = (place) =>
    object(
      Object.fromEntries(parameters.filter((one) => one.in === place).map(({ name, schema }) => [name, schema])),
      needed.filter((one) => one.in === place).map(({ name }) => name),
    );
  return object(Object.fromEntries(parameters.map((one) => [one.in, placed(one.in)])), [
    ...new Set(needed.map((one) => one.in)),
  ]);
}

/** The console reads and writes JSON. Files go up and down beside the typed client. */
const jsonOf = ({ content }) =>
  object({ content: object(content?.[JSON_TYPE] ? { [JSON_TYPE]: content[JSON_TYPE].schema } : {}) });

function operationOf({ parameters, requestBody, responses }) {
  const members = { parameters: parametersOf(parameters), responses: object(mapValues(responses, jsonOf)) };
  return object(requestBody ? { ...members, requestBody: jsonOf(requestBody) } : members);
}

const schema = { ...object(mapValues(paths, (methods) => object(mapValues(methods, operationOf)))), components };
const options = { additionalProperties: false, ignoreMinAndMaxItems: true, format: false, bannerComment: '' };
// openapi-fetch looks statuses up as numbers.
const types = (await compile(schema, 'Paths', options)).replace(/^"(\d{3})":/gm, '$1:');
writeFileSync(new URL('../src/console/api/paths.generated.ts', import.meta.url), types);
