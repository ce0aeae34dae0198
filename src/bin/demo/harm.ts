// Invented pesticides, with invented doses and portions, so that no figure here can be taken for a real one.
import { normal, seededRandom } from '../../numeric/random.ts';
import type { Client } from '../client.ts';

const TABLES = {
  doses: `substance,status,adi,arfd,source
demothrin,Approved,0.002,0.005,Invented
fictiphos,Not approved,,,Invented
mockazole,Approved,0.05,Not applicable,Invented`,
  portions: `food,population,body_weight_kg,large_portion_g,mean_daily_g
ham,children,16,110,9
ham,adults,70,260,22
cooked sausage,children,16,150,14
cooked sausage,adults,70,320,30
cured meat,adults,70,180,12`,
  foods: `code,name,parent
M1,Sausages,
M2,Preserved meats,
M3,Cooked meats,
M11,cooked sausage,M1
M12,fermented sausage,M1
M21,cured meat,M2
M22,smoked meat,M2
M23,dried meat,M2
M24,ham,M2
M31,braised meat,M3`,
};

/** Name, limit in mg/kg, the share of samples that it is found in, and its typical amount there. */
const RESIDUES = [
  ['demothrin', 2, 0.2, 0.08],
  ['fictiphos', 0.1, 0.01, 0.02],
  ['mockazole', 1, 0.1, 0.05],
] as const;
const TESTED_SHARE = 0.25;
const LOD = 0.01;

export const HARM = 'demothrin, an invented pesticide, within its limit but past its acute reference dose';

export async function loadReferenceTables(client: Client): Promise<void> {
  for (const [kind, table] of Object.entries(TABLES)) {
    await client.fetch('PUT', `/v1/reference/${kind}?filename=synthetic-${kind}.csv`, table, {
      'content-type': 'text/csv',
    });
  }
}

/** Adds residues to some samples. All are within their limits, and one of the last is planted to reach the ARfD. */
export function withResidues<Sample extends { attributes: { food: string }; results: object[] }>(
  samples: Sample[],
): Sample[] {
  const random = seededRandom(3);
  const result = (analyte: string, value: number | string, limit: number) => ({
    analyte,
    value,
    unit: 'mg/kg',
    limit,
    lod: LOD,
  });
  const drawn = () =>
    RESIDUES.map(([analyte, limit, share, typical]) => {
      const amount = random() < share ? Math.min(0.9 * limit, typical * Math.exp(0.8 * normal(random))) : 0;
      return result(analyte, amount < LOD ? `<${LOD}` : Number(amount.toPrecision(2)), limit);
    });
  const planted = samples.findLast(({ attributes }) => attributes.food === 'cooked sausage');
  return samples.map((sample) => {
    const residues =
      sample === planted ? [result('demothrin', 1.6, RESIDUES[0][1])] : random() < TESTED_SHARE ? drawn() : [];
    return { ...sample, results: [...sample.results, ...residues] };
  });
}
