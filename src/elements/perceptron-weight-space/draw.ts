import { pointNumber } from '../../data/table.ts';
import { distance, type Xy } from '../../stage/geometry.ts';
import { arrow, circle, closed, faded, fill, line, type Colour } from '../../stage/scene.ts';
import { planeText } from '../../text/en/plane.ts';
import { drawAxes } from '../base/axes.ts';
import type { Palette } from '../base/palette.ts';
import type { Shown } from '../base/view.ts';
import type { Plot } from './composer.ts';
import { clipped, marginAt } from './slice.ts';
import type { Stop } from './trail.ts';

export const REGION: Colour = [23, 160, 122, 1];
const TICK_GAP = 22;
/** A path with more stops than this has no dot at each. */
const MOST_BEADS = 60;

/** The shade of band number `band`, where the highest of `levels` contours is below the last band. */
export function shadeOf({ paper, ink }: Palette, band: number, levels: number): Colour {
  const mixed = (channel: number) => Math.round(paper[channel] + ((ink[channel] - paper[channel]) * 0.2 * band) / (levels || 1));
  return [mixed(0), mixed(1), mixed(2), 1];
}

/** The row whose line is emphasised. */
export const litRow = ({ highlight, step, run }: Shown): number | undefined =>
  [highlight, step?.row].find((row) => row !== undefined && row < run.wrong.length);

/** The ends, in pixels, of the line on which a row's score is zero; none if it misses the view. */
export function lineOf({ slice, corners, pixelOf }: Plot, row: number): Xy[] {
  const constraint = slice(row);
  const ends = clipped(corners, constraint).filter((corner) => !marginAt(constraint, corner));
  return ends.length === 2 ? ends.map(pixelOf) : [];
}

function drawLoss({ figure, levels, corners, pixelOf }: Plot): void {
  const shade = (band: number) => shadeOf(figure.palette, band, levels.length);
  const outlines = levels.map((level) => level.outlines.map((outline) => outline.map(pixelOf)));
  const bands = outlines.map((polygons, band) => fill(polygons, shade(band))).reverse();
  figure.add(
    'tint',
    fill([corners.map(pixelOf)], shade(levels.length)),
    ...bands,
    line(outlines.flat(), shade(1.3 * levels.length), 1),
  );
}

function drawRegion({ figure, region, visibleRegion, pixelOf }: Plot): void {
  const polygon = visibleRegion.map(pixelOf);
  if (!polygon.length) return;
  figure.add('behind', fill([polygon], faded(REGION, 0.36)));
  if (polygon.length === 1) figure.add('front', fill([circle(polygon[0], 4)], REGION));
  figure.add(region.isSliver ? 'front' : 'behind', line([closed(polygon)], REGION, region.isSliver ? 4 : 1.5));
}

function drawConstraint(plot: Plot, { run, lang }: Shown, row: number, isLit: boolean): void {
  const { figure } = plot;
  const ends = lineOf(plot, row);
  if (!ends.length) return;
  const [from, to] = ends;
  const [a, b] = plot.slice(row).terms;
  const [dx, dy] = [a / Math.hypot(a, b), -b / Math.hypot(a, b)];
  const along = (share: number, aside = 0): Xy => [
    from[0] + share * (to[0] - from[0]) + aside * dx,
    from[1] + share * (to[1] - from[1]) + aside * dy,
  ];
  const count = Math.ceil(distance(from, to) / TICK_GAP);
  const ticks = Array.from({ length: count }, (_, at) => [along((at + 0.5) / count), along((at + 0.5) / count, isLit ? 8 : 4.5)]);
  const colour = figure.classColour(run.job.data.labels[row]);
  const isCrowd = plot.lineRows.length > 8;
  figure.add('boundary', line([ends, ...ticks], faded(colour, isLit ? 1 : isCrowd ? 0.5 : 0.85), isLit ? 2.6 : 1.1));
  if (isLit)
    figure.labels.push({
      text: planeText(lang).point(pointNumber(run.data.table, row)),
      at: along(0.2, 12),
      anchor: [-dx, -dy],
      colour: figure.ink(),
      size: 0.9,
    });
}

function drawPath({ figure, stops, path, pixelOf, holds, bounds, grain }: Plot, { step }: Shown): void {
  const { vector, paper, ink } = figure.palette;
  const pixels = path.map(pixelOf);
  const legs = (by: Stop['by']) => stops.flatMap((stop, at) => (at && stop.by === by ? [[pixels[at - 1], pixels[at]]] : []));
  const [start, now] = [pixels[0], pixels.at(-1)!];
  // Zoomed far in, a leg can be too long to cut into dashes.
  const isDashable = path.every((place) => holds(place, (bounds[0] - bounds[2]) / grain));
  figure.add('front', line(legs('skip'), faded(vector, 0.3), 1), line(legs('step'), vector, stops.length > 100 ? 1.1 : 1.8));
  figure.add('front', line(legs('edit'), figure.ink(0.6), 1.2, isDashable ? [2, 4] : undefined));
  const beads = stops.length > MOST_BEADS ? [] : pixels.map((pixel) => circle(pixel, 2.4));
  figure.add('front', fill(beads, vector));
  const [from, last] = [pixels.at(-2) ?? now, stops.at(-1)!];
  const endsWithStep = step?.updated && last.by === 'step' && last.examples === step.example;
  if (endsWithStep && distance(from, now) > 16) {
    const share = 8 / distance(from, now);
    figure.add('front', ...arrow(from, [now[0] + share * (from[0] - now[0]), now[1] + share * (from[1] - now[1])], vector, 2.4));
  }
  figure.add('top', fill([circle(start, 4.5)], paper), line([circle(start, 4.5)], vector, 1.8));
  figure.add('top', fill([circle(now, 9)], paper), fill([circle(now, 6.5)], ink), line([circle(now, 6.5)], ink, 1));
}

export function draw(plot: Plot, shown: Shown): void {
  const { figure, frame, pair } = plot;
  const lit = litRow(shown);
  drawLoss(plot);
  drawAxes(
    figure,
    pair.map(({ name }, axis) => ({ name, offset: frame.centre[axis], factor: frame.reach })),
    shown.lang,
  );
  drawRegion(plot);
  for (const row of plot.lineRows) if (row !== lit) drawConstraint(plot, shown, row, false);
  if (lit !== undefined) drawConstraint(plot, shown, lit, true);
  drawPath(plot, shown);
}
