// regl is one function, which no bundler can shake. This is what src/stage/gl-painter.ts never asks of it.
// To use more of regl there, take out the rule that cuts it. test/node/slim.test.js fails until then.
import { cut, each, MISSING } from './cut.js';

const words = (text) => text.split(' ');

/** The painter brings its own context, keeps it for good, and runs its own frames. It has no extension or framebuffer. */
const CONTEXT = {
  parseArgs: `if (Object.keys(args_).join() !== 'gl') ${MISSING}; return args_`,
  ...each('createTimer wrapFBOState wrapRenderbuffers wrapReadPixels startRAF stopRAF', 'return null'),
  createExtensionCache: 'return {}',
  wrapLimits: `return {
    maxAttributes: gl.getParameter(gl.MAX_VERTEX_ATTRIBS),
    maxTextureUnits: gl.getParameter(gl.MAX_COMBINED_TEXTURE_IMAGE_UNITS),
  }`,
  wrapREGL: {
    never: ['!config', '!extensionState', 'timer'],
    always: ['canvas'],
    absent: words('framebuffer stencil vao'),
    without: [
      ...words('context: this: cube: renderbuffer: framebufferCube: vao: attributes: frame: on: limits: hasExtension: read:'),
      ...words('destroy: _gl: _refresh: now: stats: tick: time: pixelRatio: viewportWidth: viewportHeight: instances:'),
      ...words('drawingBufferWidth: drawingBufferHeight: framebuffer: config.onDone contextState.tick contextState.time'),
      ...words('extensionState.restore renderbufferState.restore framebufferState.restore attributeState.restore'),
      ...words('lossCallbacks.forEach restoreCallbacks.forEach textureState.restore textureState.refresh'),
      ...['draw: compileProcedure', 'var setFBO', 'var glAttributes', 'var readPixels', 'var START_TIME'],
      ...["merge('cull')", "merge('stencil')", "merge('polygonOffset')", "merge('sample')"],
    ],
  },
};

/** It uploads flat arrays of bytes, shorts and floats, and canvases with no mipmaps. Views free their textures with a lost context. */
const UPLOADS = {
  isTypedArray: 'return ArrayBuffer.isView(x)',
  wrapBufferState: {
    never: [
      'Array.isArray(data)',
      'Array.isArray(options)',
      'data instanceof ArrayBuffer',
      'options instanceof ArrayBuffer',
      "typeof options === 'number'",
      'persist',
      '!data',
    ],
    absent: words('type dimension length'),
    without: words('createStream: destroyStream: clear: reglBuffer.subdata'),
  },
  wrapElementsState: {
    never: [
      '!options',
      "typeof options === 'number'",
      'Array.isArray(options)',
      'isTypedArray(options)',
      '!isTypedArray(data)',
      'prim < 0',
      'vertCount < 0',
    ],
    always: ['data'],
    absent: words('count type length primitive'),
    without: [
      ...words('createStream: destroyStream: clear: reglElements.subdata reglElements.destroy'),
      'byteLength = vertCount',
      'if (dtype === GL_UNSIGNED_SHORT$1 ||',
    ],
  },
  isPixelData: 'return isCanvasElement(object)',
  createTextureSet: {
    never: [
      ...words('options.copy !data isTypedArray(data) isPixelData(options) Array.isArray(options.mipmap)'),
      ...[
        "typeof a === 'number'",
        'texInfo.genMipmaps',
        'info.genMipmaps',
        'image.needsFree',
        'mipmap.compressed',
        'hasChannels',
        'hasFormat',
        'MIPMAP_FILTERS.indexOf(info.minFilter) >= 0',
      ],
    ],
    always: ['a', 'element', 'isCanvasElement(data)'],
    absent: words(
      'flipY alignment colorSpace type shape radius width height channels format x y wrap wrapS wrapT anisotropic mipmap',
    ),
    without: [
      ...words(
        'createCube: clear: getTexture: restore: refresh: limits.textureFormats Object.keys( reglTexture2D.subimage reglTexture2D.resize',
      ),
      ...words('reglTexture2D.format reglTexture2D.type reglTexture2D.mag reglTexture2D.min reglTexture2D.wrap'),
      ...['var supported', 'var colorFormats'],
    ],
    instead: { 'var minFilters = ': 'var minFilters = magFilters;' },
  },
};

/** Shaders are fixed and kept for good. Attributes and uniforms are props, and floats. A command is called for one draw or one scope. */
const COMMANDS = {
  toAccessorString: "return '.' + str",
  isDynamic: 'return x instanceof DynamicVariable',
  unbox: 'return x',
  createDynamicDecl: 'return new Declaration(false, false, true, append)',
  REGLCommand: 'return body ? scope.call(this, args, body, 0) : draw.call(this, args)',
  separateDynamic: { never: ['useArrays'] },
  wrapAttributeState: {
    without: words('scope: currentVAO: targetVAO: restore: createVAO: getVAO: setVAO: clear: REGLVAO.prototype'),
  },
  wrapShaderState: { never: ['info.size > 1', 'prevProgram'], without: words('clear: destroy: shader: frag: vert:') },
  ...each('parseProfile parseFramebuffer parseAttribLocations parseVAO parseContext splatObject', 'return null'),
  ...each('emitProfile emitBatchProc emitContext emitPollFramebuffer saveShader', ''),
  createREGLEnvironment: {
    without: [
      'case DYN_FUNC',
      'case DYN_CONTEXT',
      'case DYN_STATE',
      'case DYN_THUNK',
      'case DYN_CONSTANT',
      'case DYN_ARRAY',
      'env.scopeAttrib',
      'env.attribCache',
      'var constants',
      'Object.keys(sharedConstants)',
    ],
  },
  parseBox: { never: ['param in staticOptions', 'framebuffer'] },
  parseViewportScissor: { never: ['viewport'] },
  parseProgram: { never: ['name in dynamicOptions'], without: ['progVar = new Declaration'] },
  parseDraw: {
    never: [
      'vaoActive',
      'S_ELEMENTS in staticOptions',
      'S_PRIMITIVE in dynamicOptions',
      'S_COUNT in staticOptions',
      'param in staticOptions',
      'param in dynamicOptions',
      'elementsActive',
    ],
  },
  parseUniforms: { without: ['Object.keys(staticUniforms)'] },
  parseAttributes: {
    without: ['Object.keys(staticAttributes)', "block('}}')", 'block.exit', "emitReadRecord('divisor')", 'isStream:'],
    instead: {
      "block('if(', IS_BUFFER_ARGS":
        "block(BUFFER, '=', BUFFER_STATE, '.getBuffer(', VALUE, '.buffer||', VALUE, ');', TYPE, '=', BUFFER, '.dtype;');",
    },
  },
  parseArguments: {
    never: ['attribLocations', '!result.drawVAO'],
    without: ['scopeVAO:', 'drawVAO:', 'useVAO:', 'result.drawVAO'],
  },
  emitAttributes: { never: ['!filter(arg)'], always: ['arg', 'STATE === ATTRIB_STATE_POINTER'], without: ['case GL_INT'] },
  emitUniforms: {
    never: [
      '!filter(SCOPE_DECL)',
      '!filter(arg)',
      'isStatic(arg)',
      'Array.isArray(VALUE)',
      'type === GL_SAMPLER_2D',
      'type === GL_SAMPLER_CUBE',
    ],
    without: ['case GL_INT', 'case GL_BOOL', 'case GL_FLOAT_MAT2', 'case GL_FLOAT_MAT3'],
  },
  ...each('emitElements emitCount', { always: ['defn'] }),
  emitDraw: {
    never: ['defn.contextDep', 'defn.propDep', "typeof COUNT === 'number'"],
    always: ['!elementsStatic', "ELEMENTS && ELEMENTS !== 'null'"],
  },
  emitDrawBody: { never: ['args.useVAO'], without: ['draw(env.shared.vao'] },
  emitDrawProc: { never: ['env.shared.vao'], always: ['args.shader.program'] },
  emitScopeProc: { never: ['args.framebuffer', 'args.scopeVAO'], without: ['[S_ELEMENTS', 'Object.keys(args.attributes)'] },
  compileCommand: {
    without: ['Object.keys(attributes.static)', 'NESTED_OPTIONS', 'env.stats', 'destroy:'],
    instead: { 'emitDrawProc(': 'if (args.shader.program) emitDrawProc(env, args);' },
  },
};

/** Of the drawing state it sets only blending, the depth test and the boxes. The rest stays as WebGL starts it. */
const UNUSED_STATE = words(
  'DEPTH_FUNC DEPTH_RANGE BLEND_EQUATION BLEND_COLOR STENCIL_ POLYGON_ CULL_ LINE_ FRONT_ COLOR_ SAMPLE_',
);

const STATE = {
  reglCore: {
    always: ['isArrayLike(init)', 'Array.isArray(init)'],
    without: [
      ...UNUSED_STATE.flatMap((name) => [`case S_${name}`, `stateVariable(S_${name}`]),
      ...words('STENCIL_ POLYGON_ CULL_ SAMPLE_').map((name) => `stateFlag(S_${name}`),
      ...words(
        'stateVariable(S_DEPTH_MASK strings: shader:shaderState vao: framebuffer: extensions: timer: profile: refresh(env.shared.vao',
      ),
    ],
  },
  parseGLState: {
    never: ["'srcRGB' in value", "'srcAlpha' in value", "'dstRGB' in value", "'dstAlpha' in value"],
    without: ['var BLEND_FUNCS', 'var SRC_', 'var DST_', 'return [SRC_RGB', 'var srcRGB = read', 'var dstRGB = read'],
  },
  emitPollState: { always: ['param in GL_FLAGS'] },
  emitSetOptions: { always: ['GL_FLAGS[param]'], never: ['isStatic(defn)'] },
};

/** Tables whose making looks like a side effect, and entries that nothing looks up. */
const TABLES = {
  '*': {
    without: [
      ...['var pool', 'var INT =', 'var PIXEL_CLASSES', 'var raf', 'var clock', 'var SCOPE_DECL', 'var CUTE_'],
      ...words('OFFSCREENCANVAS CONTEXT2D BITMAP IMAGE VIDEO').map((name) => `var ${name}_CLASS`),
      ...words("pool.zero stats. TYPE_SIZES[ FORMAT_CHANNELS[ accessor: 'src 'dst 'constant"),
      ...["'one minus src color'", "'one minus dst", "'one minus constant", '"line ', '"triangle fan"'],
      ...words('Int Uint8Clamped Uint32 Float64 ArrayBuffer').map((type) => `"[object ${type}`),
    ],
  },
};

const UNUSED_DATA = /\bis(NDArrayLike|RectArray|NumericArray|VideoElement|ImageElement|Bitmap|OffscreenCanvas|Context2D)\(\w+\)/g;

export const slimRegl = (code, tree) =>
  cut('regl', code, tree, { ...CONTEXT, ...UPLOADS, ...COMMANDS, ...STATE, ...TABLES })
    // Out of its UMD wrapper, and with no extension or profiler to allow for, the minifier can drop the rest.
    .replace(/^[^]*?'use strict';([^]*)return wrapREGL;[^]*$/, '$1export default wrapREGL;')
    .replace(/(?<![\w.'])(extensions\.[a-z]+_\w+|config\.profile)\b/g, 'false')
    .replace(UNUSED_DATA, 'false');
