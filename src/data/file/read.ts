import { inSlices, type Watch } from '../../core/slices.ts';
import { fileText } from '../../text/en/file.ts';
import { problem } from '../../text/problem.ts';
import type { Selection } from '../table.ts';
import { readDelimited } from './delimited.ts';
import { readJson } from './json.ts';
import { readPieces } from './pieces.ts';
import type { Sheet } from './sheet.ts';

const MARKUP = /^\s*<(!doctype|!--|\?xml|(html|head|body|meta|title|h1|div|table|svg|script|pre)[\s>])/i;
const JSON_START = /^\s*(\[\s*([{[\]]|$)|\{\s*["}]|\[[^\]]*\]\s*$)/;

/** Records after a comment, or inside a Markdown fence. */
const JSON_LATER = /^[^]*[\r\n]\s*\[\s*\{\s*"[^"]/;

export interface ReadOptions extends Watch, Pick<Selection, 'header'> {}

/** `arriving` is the part of the progress that getting the bytes stands for. */
async function read(
  stream: ReadableStream<Uint8Array>,
  size: number,
  name: string,
  arriving: number,
  options: ReadOptions,
): Promise<Sheet> {
  const stage = (from: number, to: number): Watch => ({
    signal: options.signal,
    onProgress: (share) => options.onProgress?.(from + share * (to - from)),
  });
  const pieces = await readPieces(stream, size, name, stage(0, arriving));
  // It goes by the content, since pasted cells have no name and servers often give the wrong type.
  if (MARKUP.test(pieces[0])) throw problem(fileText, (t) => t.webPage(name));
  const isJson = JSON_START.test(pieces[0]) || JSON_LATER.test(pieces[0].slice(0, 500));
  return inSlices(isJson ? readJson(pieces, name) : readDelimited(pieces, name, options.header), stage(arriving, 1));
}

/** Reads CSV, TSV, a JSON array of records, or cells pasted from a spreadsheet. */
export const readSheet = (file: Blob, name: string, options: ReadOptions = {}): Promise<Sheet> =>
  read(file.stream(), file.size, name, 0.05, options);

/** The file's name alone: a query may hold a key, and a data: URL holds the whole file. */
function nameIn(url: string): string {
  if (/^\s*data:/i.test(url)) return 'data:…';
  const name = url.split(/[?#]/)[0].split('/').findLast(Boolean) ?? url;
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

export async function fetchSheet(url: string, options: ReadOptions = {}): Promise<Sheet> {
  const name = nameIn(url);
  const response = await fetch(url, { signal: options.signal }).catch(() => {
    options.signal?.throwIfAborted();
    const protocol = /^[a-z]+:/i.exec(url)?.[0] ?? (globalThis.location as Location | undefined)?.protocol;
    throw problem(fileText, (t) => (protocol === 'file:' ? t.onDisk(name) : t.unreachable(name)));
  });
  const { ok, status, body, headers } = response;
  if (!ok) {
    body?.cancel().catch(() => undefined);
    throw problem(fileText, (t) => (status === 404 ? t.notFound(name) : t.refused(name, status)));
  }
  return read(body ?? new Blob().stream(), Number(headers.get('content-length')) || 0, name, 0.5, options);
}
