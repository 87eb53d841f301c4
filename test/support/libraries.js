// What the kit imports of the libraries that the build cuts down, besides regl.
export { scaleLinear } from 'd3-scale';
export { line } from 'd3-shape';
export { default as Papa } from 'papaparse';
