import createRegl, { type Buffer, type DrawConfig, type Regl, type Texture2D } from 'regl';
import { DEPTH_FADE, type Dots, type Mark, type Scene } from './scene.ts';
import { SPRITE_RADII, spriteSheet } from './sprites.ts';
import { Triangles, VERTEX_FLOATS } from './triangles.ts';

/** What one view has on the graphics card, by the array or canvas that it came from. */
export type Uploads = Map<object, Buffer | Texture2D>;

const HEAD = 'precision highp float; uniform vec3 screen; varying vec4 a, b;';
/** `screen` is the scene's width and height, then device pixels per CSS pixel. */
const PLACE = 'vec4 place(vec2 p, float z) { return vec4((p / screen.xy * 2. - 1.) * vec2(1, -1), z, 1); }';

const CORNERS = Float32Array.of(0, 0, 1, 0, 0, 1, 1, 1);

type Props = Record<string, unknown>;

/** The build keeps only the parts of regl that are used here: see scripts/slim/regl.js. */
function commands(regl: Regl) {
  const prop = (name: string) => regl.prop<Props, string>(name);
  const props = (...names: string[]) => Object.fromEntries(names.map((name) => [name, prop(name)]));
  const command = (vert: string, frag: string, config: DrawConfig) =>
    regl({
      vert: HEAD + PLACE + vert,
      frag: `${HEAD} uniform sampler2D sheet; void main() { ${frag} }`,
      ...props('count', 'elements'),
      ...config,
    });
  const vertices = regl.buffer({ usage: 'stream', data: CORNERS });
  const order = regl.elements({ usage: 'stream', data: new Uint16Array(1) });
  const floats = (first: number) => ({ buffer: vertices, offset: 4 * first, stride: 4 * VERTEX_FLOATS });
  return {
    vertices,
    layout: { at: floats(0), stroke: floats(2), colour: floats(6) },
    order,
    within: regl({
      viewport: prop('viewport'),
      scissor: { enable: true, box: prop('box') },
      uniforms: props('screen'),
      depth: { enable: false },
      blend: { enable: true, func: { src: 'one', dst: 'one minus src alpha' } },
    }),
    // Coverage comes from the distance to the stroke's centre line, so edges are smooth without multisampling.
    shapes: command(
      `attribute vec2 at; attribute vec4 stroke, colour;
      void main() { a = stroke; b = vec4(colour.rgb / 255., 1) * colour.a; gl_Position = place(at, 0.); }`,
      'gl_FragColor = b * clamp((a.w - length(vec2(max(abs(a.x) - a.z, 0.), a.y))) * screen.z + .5, 0., 1.);',
      { attributes: props('at', 'stroke', 'colour') },
    ),
    image: command(
      'attribute vec2 at; uniform vec4 rect; void main() { a = b = at.xyxy; gl_Position = place(rect.xy + at * rect.zw, 0.); }',
      'gl_FragColor = texture2D(sheet, a.xy);',
      { attributes: props('at'), uniforms: props('rect', 'sheet'), primitive: 'triangle strip' },
    ),
    dots: command(
      `attribute vec3 at; attribute float style; uniform mat4 matrix; uniform vec3 look;
      void main() {
        vec4 p = matrix * vec4(at, 1);
        a = b = vec4(style, look.yz, min(1., 1. - ${DEPTH_FADE} * (p.w - 1.)));
        gl_PointSize = look.x * screen.z / p.w;
        gl_Position = place(p.xy / p.w, clamp(p.z / -4., -1., 1.));
      }`,
      `vec4 c = texture2D(sheet, vec2((a.x + gl_PointCoord.x) / a.y, gl_PointCoord.y));
      if (c.a < a.z) discard;
      gl_FragColor = c * a.w;`,
      {
        attributes: props('at', 'style'),
        uniforms: props('matrix', 'look', 'sheet'),
        depth: { enable: prop('byDepth') as unknown as boolean },
        primitive: 'points',
      },
    ),
  };
}

/** Paints scenes with regl, at the top left of its one canvas. */
export class GlPainter {
  readonly canvas: HTMLCanvasElement;
  /** False where WebGL is software, and the page waits while every dot is drawn. */
  readonly hasGraphicsCard: boolean;
  readonly #gl: WebGLRenderingContext;
  readonly #regl: Regl;
  readonly #commands: ReturnType<typeof commands>;
  readonly #triangles = new Triangles();

  /** Throws where a page's policy forbids regl to compile its commands. */
  constructor(gl: WebGLRenderingContext) {
    this.#gl = gl;
    this.canvas = gl.canvas as HTMLCanvasElement;
    const named = gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
    this.hasGraphicsCard = !/SwiftShader|llvmpipe|Basic Render/.test(gl.getParameter(named) as string);
    this.#regl = createRegl({ gl });
    this.#commands = commands(this.#regl);
  }

  get isLost(): boolean {
    return this.#gl.isContextLost();
  }

  /** `labels` go on top, unclipped. `uploads` is left holding only what this scene used. */
  paint(scene: Scene, labels: readonly Mark[], pixelRatio: number, uploads: Uploads): void {
    const { canvas } = this;
    const regl = this.#regl;
    const { within, shapes, image, dots, vertices, layout, order } = this.#commands;
    const pixels = (length: number) => Math.round(length * pixelRatio);
    const [width, height] = [pixels(scene.width), pixels(scene.height)];
    // It only grows, so that views of different sizes do not reallocate it in turn.
    if (canvas.width < width) canvas.width = width;
    if (canvas.height < height) canvas.height = height;

    const stale = new Set(uploads.keys());
    const uploaded = (source: Float32Array | Uint8Array | HTMLCanvasElement) => {
      stale.delete(source);
      if (uploads.has(source)) return uploads.get(source);
      const upload = ArrayBuffer.isView(source)
        ? regl.buffer(source)
        : regl.texture({ data: source, min: 'linear', mag: 'linear', premultiplyAlpha: true });
      return uploads.set(source, upload).get(source);
    };
    const flush = () => {
      const floats = this.#triangles.take();
      if (!floats.length) return;
      vertices({ data: floats, usage: 'stream' });
      shapes({ ...layout, count: floats.length / VERTEX_FLOATS });
    };
    const stamp = (mark: Dots) => {
      const count = (mark.order ?? mark.styles).length;
      if (!count) return;
      const byDepth = Boolean(mark.byDepth);
      dots({
        ...{ count, byDepth, matrix: mark.matrix, at: uploaded(mark.positions), style: uploaded(mark.styles) },
        sheet: uploaded(spriteSheet(mark, pixelRatio)),
        look: [mark.radius * SPRITE_RADII, mark.sprites.length, byDepth ? 0.3 : 0],
        elements: mark.order && order({ data: mark.order, usage: 'stream' }),
      });
    };

    const draw = (marks: readonly Mark[]) => {
      for (const mark of marks) {
        if (mark.kind === 'fill' || mark.kind === 'line') {
          this.#triangles.add(mark);
          continue;
        }
        flush();
        if (mark.kind === 'dots') stamp(mark);
        else
          image({
            count: 4,
            at: uploaded(CORNERS),
            sheet: uploaded(mark.pixels),
            rect: [mark.rect.x, mark.rect.y, mark.rect.width, mark.rect.height],
          });
      }
      flush();
    };

    const { x, y, width: across, height: down } = scene.clip;
    regl.poll();
    regl.clear({ color: [0, 0, 0, 0], depth: 1 });
    const screen = [scene.width, scene.height, pixelRatio];
    const viewport = { x: 0, y: canvas.height - height, width, height };
    const box = { x: pixels(x), y: canvas.height - pixels(y + down), width: pixels(across), height: pixels(down) };
    within({ viewport, box, screen }, () => draw(scene.marks));
    if (labels.length) within({ viewport, box: viewport, screen }, () => draw(labels));
    for (const source of stale) {
      uploads.get(source)!.destroy();
      uploads.delete(source);
    }
  }
}
