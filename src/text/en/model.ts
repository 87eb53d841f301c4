import { excerpt } from '../problem.ts';
import { section } from '../section.ts';
import { counted } from './grammar.ts';

type Classes = { positive: string; negative: string | null };

const against = ({ positive, negative }: Classes): string =>
  `“${excerpt(positive)}” against ${negative === null ? 'all the others' : `“${excerpt(negative)}”`}`;

export const modelText = section('model', {
  broken: 'The model file is broken or cut short.',
  newer: (version: number, known: number) =>
    `The model file is of version ${version}, and this page reads up to version ${known}. It needs a newer perceptron-kit.`,
  badField: (field: string) => `In the model file, “${excerpt(field)}” is missing, unknown, or of the wrong size or kind.`,
  featureCount: (saved: number, here: number) =>
    `The model is for ${counted(saved, 'feature')}, but this data has ${here}. Import its data and choose the same columns first.`,
  otherFeature: (place: number, saved: string, here: string) =>
    `The model’s feature ${place} is “${excerpt(saved)}”, but here it is “${excerpt(here)}”. Import its data and choose the same columns first.`,
  otherClasses: (saved: Classes, here: Classes) =>
    `The model is for ${against(saved)}, but this data has ${against(here)}. Choose the same classes first.`,
  otherSplit: 'This model may have learned from points that the race holds out. Load it into the trainer that leads the race.',
  missingPoint: (place: number) =>
    `A kernel model is made of its training points, and its point ${place} is not in this data. Import the data it was trained on first.`,
});
