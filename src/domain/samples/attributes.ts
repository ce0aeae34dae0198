import { foldText } from '../../text/fold.ts';
import { memoise, memoiseByNames } from '../../text/memo.ts';
import { headerKey } from '../../text/names.ts';
import { countryKey } from '../knowledge/countries.ts';
import type { FoodClass } from '../knowledge/food-groups.ts';
import { classifyFood } from '../knowledge/foods.ts';
import type { AttributeType, SampleEntry } from '../records.ts';
import type { Catalogue } from '../reference/catalogue.ts';
import { findRole, ROLES, type Role } from './roles.ts';

export interface AttributeSettings {
  type?: AttributeType;
  role?: Role;
  /** It says who looked, such as the inspector or the laboratory. */
  observer?: boolean;
  /** From a spelling to the value that it means. */
  aliases?: Record<string, string>;
}

export type AttributeValue = string | number;

type FoodCorrection = Partial<FoodClass> & { name: string };

/** From each folded spelling to the value at the end of its chain. A circle settles on one of its members. */
function followAliases(aliases: Record<string, string>): Map<string, string> {
  const next = new Map(Object.values(aliases).map((value) => [foldText(value), value]));
  for (const [alias, value] of Object.entries(aliases)) next.set(foldText(alias), value);
  function endOf(start: string): string {
    const chain: string[] = [];
    let key = start;
    for (; !chain.includes(key); key = foldText(next.get(key)!)) chain.push(key);
    return next.get(chain.slice(chain.indexOf(key)).sort()[0]!)!;
  }
  return new Map([...next.keys()].map((key) => [key, endOf(key)]));
}

const NAMES_A_COUNTRY = /country|[国國][家别別]|[产產口源][国國]/;

/** What a program's settings say about its attributes. */
export class AttributeRules {
  /** By the attribute's key. */
  readonly typesSet = new Map<string, AttributeType>();
  readonly observers = new Set<string>();
  readonly #aliases = new Map<string, Map<string, string>>();
  /** By attribute and country: the key of the name that an alias gives to one of the country's spellings. */
  readonly #aliasedCountries = new Map<string, Map<string, string>>();
  readonly #rolesSet = new Map<string, { name: Role; rank: number }>();
  /** The role of the attribute of this name: the one in the settings, or else the usual one. */
  readonly roleOf = memoise((name) => this.#rolesSet.get(headerKey(name)) ?? findRole(name) ?? null);
  readonly key = memoise(foldText);
  /** For each role: the names of a sample's attributes that play it, most specific first. */
  readonly namesByRole = memoiseByNames((names) => {
    const named = names.map((name) => ({ name }));
    const lists = ROLES.map((role) => [role, this.playing(named, role).map(({ name }) => name)]);
    return Object.fromEntries(lists) as Record<Role, string[]>;
  });

  readonly #foodWithCode?: (code: string) => string | null;
  /** By attribute, and then by the food's key. */
  readonly #corrections: (attributeKey: string) => Map<string, FoodCorrection>;

  constructor(
    settings: Record<string, AttributeSettings> = {},
    foods?: Catalogue,
    corrections: Record<string, Partial<FoodClass>> = {},
  ) {
    this.#foodWithCode = foods && memoise((code) => foods.withCode(code)?.name ?? null);
    this.#corrections = memoise((attribute) => {
      const named = Object.entries(corrections).map(([name, correction]) => ({ name, ...correction }));
      return new Map(named.map((correction) => [this.spellingKey(attribute, correction.name), correction]));
    });
    for (const [name, { type, role, observer, aliases = {} }] of Object.entries(settings)) {
      if (type) this.typesSet.set(foldText(name), type);
      if (observer) this.observers.add(foldText(name));
      if (role) this.#rolesSet.set(headerKey(name), { name: role, rank: -1 });
      this.#aliases.set(foldText(name), followAliases(aliases));
    }
    for (const [attribute, aliases] of this.#aliases) {
      const countries = new Map<string, string>();
      for (const [spelling, meaning] of aliases) {
        const [from, to] = [this.#country(attribute, spelling), this.key(meaning)];
        // An alias from CA, or from "Georgia" to "USA", mends a mistaken country, and leaves its other names alone.
        if (from && !/^[a-z]{2}$/.test(spelling) && !this.#country(attribute, to)) countries.set(from, to);
      }
      this.#aliasedCountries.set(attribute, countries);
    }
  }

  #hasCodes(attributeKey: string): boolean {
    return this.#foodWithCode !== undefined && this.roleOf(attributeKey)?.name === 'food';
  }

  /** Whether a stored key of this attribute's values may stand for another today. */
  mergesValues(attributeKey: string): boolean {
    return (
      Boolean(this.#aliases.get(attributeKey)?.size) ||
      this.#hasCodes(attributeKey) ||
      this.holdsCountries(attributeKey)
    );
  }

  /** The name that the settings give a value, or that the catalogue gives a food's code. */
  alias(attributeKey: string, value: AttributeValue): string | undefined {
    const aliasOf = (text: string) => this.#aliases.get(attributeKey)?.get(this.key(text));
    const alias = aliasOf(String(value));
    const named = this.#hasCodes(attributeKey) ? this.#foodWithCode!(alias ?? String(value)) : null;
    return named === null ? alias : (aliasOf(named) ?? named);
  }

  /** A value's key under the program's aliases alone. */
  spellingKey(attributeKey: string, value: AttributeValue): string {
    return this.key(this.alias(attributeKey, value) ?? String(value));
  }

  /** Whether the names and codes of one country are one value of this attribute. */
  holdsCountries(attributeKey: string): boolean {
    return this.roleOf(attributeKey)?.name === 'origin' || NAMES_A_COUNTRY.test(attributeKey);
  }

  /** Equal keys are one value. */
  valueKey(attributeKey: string, value: AttributeValue): string {
    const key = this.spellingKey(attributeKey, value);
    const country = this.#country(attributeKey, key);
    return country === undefined ? key : (this.#aliasedCountries.get(attributeKey)?.get(country) ?? country);
  }

  #country(attributeKey: string, key: string): string | undefined {
    if (!this.holdsCountries(attributeKey)) return undefined;
    return countryKey(key, { isCountry: NAMES_A_COUNTRY.test(attributeKey) });
  }

  /** An expert's correction of a food's group or state. It may name the food as written, or by its alias. */
  foodCorrection(attributeKey: string, food: AttributeValue): FoodCorrection | undefined {
    return this.#corrections(attributeKey).get(this.spellingKey(attributeKey, food));
  }

  /** The group and state of a food, as far as they are known. */
  foodClass(attributeKey: string, food: AttributeValue): Readonly<Partial<FoodClass>> {
    return this.#foodClasses(attributeKey)(String(food));
  }

  readonly #foodClasses = memoise((attributeKey) =>
    memoise((food) => {
      const named = classifyFood(this.alias(attributeKey, food) ?? food);
      const { group = named?.group, state = named?.state } = this.foodCorrection(attributeKey, food) ?? {};
      return { group, state };
    }),
  );

  /** Those of `attributes` that play a role, most specific first. */
  playing<Named extends { name: string }>(attributes: readonly Named[], role: Role): Named[] {
    const known = ({ name }: Named) => this.roleOf(name);
    return attributes.filter((named) => known(named)?.name === role).sort((a, b) => known(a)!.rank - known(b)!.rank);
  }

  /** The sample's attributes that play a role, most specific first. */
  inRole(sample: SampleEntry, role: Role): { key: string; value: AttributeValue }[] {
    return this.namesByRole(sample.attributes)[role].map((name) => ({
      key: this.key(name),
      value: sample.attributes[name]!,
    }));
  }
}
