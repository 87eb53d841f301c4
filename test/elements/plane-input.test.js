import { expect } from 'chai';
import '../../src/elements/perceptron-plane/perceptron-plane.ts';
import { withControl } from '../support/chord.js';
import { centreOf, click, control, drag, find, moveTo, press, settle, textOf, until } from '../support/page.js';
import { canvasOf, inViewport, isBlue, isOrange, meanOf, pixelsOf } from '../support/pixels.js';
import { handleOf, mapOf, MARKED, mountPlane } from '../support/plane.js';
import { sendKeys } from '@web/test-runner-commands';

async function marked(trainer = '', plane = '') {
  const mounted = await mountPlane(`${MARKED} ${trainer}`, plane);
  const map = mapOf(mounted.plane);
  return { ...mounted, map, at: (point) => inViewport(mounted.plane, map(point)) };
}

const expectNear = (actual, expected, within) => {
  expect(actual).to.have.length(expected.length);
  expected.forEach((value, at) => expect(actual[at]).to.be.closeTo(value, within));
};
const rowsOf = ({ snapshot }) => {
  const { inputs, labels } = snapshot.current.run.data.table;
  return [...labels].map((label, row) => [inputs[2 * row], inputs[2 * row + 1], label]);
};

describe('steering the boundary', () => {
  it('turns about the arrow’s foot, keeps ‖w‖, and is one edit', async () => {
    const { plane, trainer, at, send } = await marked('start="2 0 -1"');
    await drag(centreOf(handleOf(plane, 'turn')), at([1.5, 1]));
    // From (0.5, 0) towards (1.5, 1).
    expectNear([...trainer.state.weights, trainer.state.bias], [Math.SQRT2, Math.SQRT2, -Math.SQRT2 / 2], 0.04);
    await send({ type: 'back' });
    expect(trainer.state).to.deep.include({ weights: [2, 0], bias: -1 });
  });

  it('shifts with the pointer', async () => {
    const { trainer, at } = await marked('start="2 0 -1"');
    await drag(at([0.5, -1]), at([-1, -0.5]));
    expect(trainer.state.weights).to.eql([2, 0]);
    expect(trainer.state.bias).to.be.closeTo(2, 0.05);
  });

  it('finds the pointer inside a scaled parent', async () => {
    const { page, trainer, at } = await marked('start="2 0 -1"');
    page.style.transform = 'scale(0.6)';
    await drag(at([0.5, -1]), at([-1, -0.5]));
    expect(trainer.state.bias).to.be.closeTo(2, 0.1);
  });

  it('does both by keyboard', async () => {
    const { plane, trainer } = await marked('start="2 0 0"');
    handleOf(plane, 'turn').focus();
    await press(...Array(10).fill('ArrowLeft'));
    expectNear(trainer.state.weights, [Math.sqrt(3), 1], 0.03);
    await press('Tab', 'ArrowRight');
    expect(trainer.state.bias).to.be.below(0);
  });

  it('loses no key that comes before the next frame', async () => {
    const { plane, trainer } = await marked('start="2 0 0"');
    const key = () => new KeyboardEvent('keydown', { key: 'ArrowLeft', bubbles: true, composed: true });
    for (let count = 0; count < 10; count++) handleOf(plane, 'turn').dispatchEvent(key());
    expectNear(trainer.state.weights, [Math.sqrt(3), 1], 0.03);
  });

  it('keeps a boundary with no bias through the origin', async () => {
    const { plane, trainer, at } = await marked('bias-mode="none" start="1 0"');
    expect(handleOf(plane, 'shift')).to.equal(undefined);
    await drag(centreOf(handleOf(plane, 'turn')), at([0, -1]));
    expectNear(trainer.state.weights, [0, -1], 0.02);
    expect(trainer.state.bias).to.equal(0);
  });

  it('in 3D, the arrow follows the pointer and the knob changes only the bias', async () => {
    const { plane, trainer } = await mountPlane('preset="blobs" start="1 0 0 0"');
    const from = centreOf(handleOf(plane, 'turn'));
    const to = [from[0] - 30, from[1] - 60];
    await drag(from, to);
    expectNear(centreOf(handleOf(plane, 'turn')), to, 4);
    const { weights, bias } = trainer.state;
    expect(weights[2]).to.be.above(0.3);
    expect(Math.hypot(...weights)).to.be.closeTo(1, 0.01);
    const knob = centreOf(handleOf(plane, 'shift'));
    await drag(knob, [knob[0] + 25, knob[1] - 25]);
    expect(trainer.state.weights).to.eql(weights);
    expect(trainer.state.bias).to.be.below(bias - 0.1);
  });
});

describe('the view', () => {
  it('turns by drag and by key, stays put through training, and resets', async () => {
    const { plane, trainer, send } = await mountPlane('preset="blobs" start="1 1 1 0"');
    const blue = () => meanOf(pixelsOf(plane).where(isBlue));
    const opening = blue();
    await drag(inViewport(plane, [20, 20]), inViewport(plane, [400, 20]));
    expect(blue()[0]).to.be.below(meanOf(pixelsOf(plane).where(isOrange))[0]);
    expect(trainer.state.weights).to.eql([1, 1, 1]);
    const turned = blue();
    await send({ type: 'train', epochs: 3 });
    expectNear(blue(), turned, 5);
    await click(control(plane, 'Reset view'));
    expectNear(blue(), opening, 5);
    canvasOf(plane).parentElement.focus();
    await press(...Array(12).fill('ArrowRight'));
    expect(Math.abs(blue()[0] - opening[0])).to.be.above(30);
  });

  it('zooms by button and key, and by wheel only once invited', async () => {
    const { plane, map, at } = await marked();
    const wheel = async (options) => {
      const [clientX, clientY] = at([0, 0]);
      const event = new WheelEvent('wheel', { deltaY: 100, clientX, clientY, cancelable: true, bubbles: true, ...options });
      canvasOf(plane).dispatchEvent(event);
      await settle();
      return event.defaultPrevented;
    };
    expect(await wheel()).to.equal(false);
    expect(mapOf(plane).across).to.be.closeTo(map.across, 0.3);
    expect(await wheel({ ctrlKey: true })).to.equal(true);
    await click(at([1, 0]));
    expect(await wheel()).to.equal(true);
    expect(mapOf(plane).across).to.be.below(0.8 * map.across);
    await press('0');
    await click(control(plane, 'Zoom in'));
    expect(mapOf(plane).across).to.be.closeTo(1.25 * map.across, 0.5);
  });

  it('describes itself in words that stay current', async () => {
    const { plane, send } = await marked();
    await send({ type: 'set-weights', weights: [1, -0.5], bias: 3.5 });
    expect(textOf(find(plane, '#summary'))).to.equal(
      '4 training points with 2 features; 2 wrong. The boundary is 1 x₀ − 0.5 x₁ + 3.5 = 0.',
    );
  });

  it('saves a PNG with an opaque background and its legend', async () => {
    const { plane } = await marked();
    const bitmap = await createImageBitmap(await plane.toBlob());
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    expect(bitmap.width).to.equal(1280);
    expect([...context.getImageData(0, 0, 1, 1).data]).to.eql([255, 255, 255, 255]);
    const below = context.getImageData(0, 2 * canvasOf(plane).offsetHeight, 1280, 40).data;
    expect(below.some((_, at) => at % 4 === 0 && isOrange(below.subarray(at)))).to.equal(true);
  });
});

describe('a point', () => {
  it('shows its values and score under the pointer', async () => {
    const { plane, trainer, at } = await marked('start="1 0.5 0.25"');
    await moveTo(at([-2, 2]));
    await settle();
    expect(textOf(find(plane, '.card'))).to.equal('Point 3 Class −1 x₀ −2 x₁ 2 z = −0.75 Right');
    expect(trainer.snapshot.highlight).to.equal(2);
    await moveTo(at([1, 1]));
    await settle();
    expect(find(plane, '.card')).to.equal(undefined);
  });

  it('can be chosen for the next update, by mouse or keyboard', async () => {
    const { plane, trainer, at, send } = await marked('start="1 0 0"');
    await click(at([2, -2]));
    await click(control(plane, 'Update on this point'));
    expect(trainer.state).to.deep.include({ weights: [-1, 2], bias: -1, updates: 1 });
    await send({ type: 'back' });
    handleOf(plane, 'points').focus();
    await press('Home', 'ArrowRight', 'Enter');
    expect(trainer.state.updates, 'point 2 is right').to.equal(0);
    await press('ArrowLeft', 'Enter');
    expect(trainer.state).to.deep.include({ weights: [-1, -2], bias: 1 });
  });
});

describe('drawing', () => {
  const editable = async (attributes) => {
    const mounted = await marked(attributes, 'editable');
    await until(() => find(mounted.plane, '.editor'));
    return mounted;
  };

  it('is off unless asked for', async () => {
    const { trainer, at } = await marked();
    await click(at([1, 0]));
    await drag(at([2, 2]), at([1, 1]));
    expect(rowsOf(trainer)).to.eql([
      [-2, -2, 1],
      [2, 2, 1],
      [-2, 2, -1],
      [2, -2, -1],
    ]);
  });

  it('is switched off by "false" in any case, as in the table', async () => {
    const { plane } = await editable();
    plane.setAttribute('editable', 'False');
    await plane.updateComplete;
    expect(Boolean(find(plane, '.editor'))).to.equal(false);
  });

  it('adds, moves, relabels and deletes by mouse, and undoes each', async () => {
    const { plane, trainer, at } = await editable();
    const stages = [rowsOf(trainer)];
    await click(at([1, -0.5]));
    expectNear(rowsOf(trainer)[4], [1, -0.5, 1], 0.03);
    stages.push(rowsOf(trainer));
    await drag(at([1, -0.5]), at([-3, 1]));
    expectNear(rowsOf(trainer)[4], [-3, 1, 1], 0.04);
    stages.push(rowsOf(trainer));
    await click(control(plane, 'Class −1'));
    await click(at([2, 2]));
    expect(rowsOf(trainer)[1]).to.eql([2, 2, -1]);
    stages.push(rowsOf(trainer));
    await click(control(plane, 'Erase'));
    await click(at([-2, -2]));
    expect(rowsOf(trainer)).to.eql(stages[3].slice(1));
    for (const stage of stages.reverse()) {
      await click(control(plane, 'Undo'));
      expect(rowsOf(trainer)).to.eql(stage);
    }
  });

  it('does the same by keyboard', async () => {
    const { plane, trainer } = await editable();
    canvasOf(plane).parentElement.focus();
    await press('a');
    await sendKeys({ down: 'Shift' });
    await press('ArrowUp', 'ArrowUp');
    await sendKeys({ up: 'Shift' });
    await press('Space');
    const [x, y, label] = rowsOf(trainer)[4];
    expect([x, label]).to.eql([0, -1]);
    expect(y).to.be.within(0.1, 0.5);
    await press('Delete');
    expect(rowsOf(trainer)).to.have.length(4);
    await withControl('z');
    expect(rowsOf(trainer)[4]).to.eql([x, y, label]);
  });

  it('keeps the keyboard’s place after a deletion, and the page still when the focus leaves', async () => {
    const { plane, trainer } = await editable();
    const [before, height] = [rowsOf(trainer), plane.offsetHeight];
    canvasOf(plane).parentElement.focus();
    await press('a', 'Home', 'ArrowRight', 'Delete');
    expect(trainer.snapshot.highlight).to.equal(1);
    await press('Delete');
    expect(rowsOf(trainer).slice(0, -1)).to.eql([before[0], before[3]]);
    expect(plane.offsetHeight).to.equal(height);
  });

  it('numbers a file’s points by their rows, as the table does', async () => {
    const file = encodeURIComponent('Survey\nx,z,y\n1,NA,a\n1,2,a\n4,3,b');
    const { plane } = await mountPlane(`src="data:text/csv,${file}"`, 'editable');
    canvasOf(plane).parentElement.focus();
    for (const [key, name] of [
      ['a', 'Point 6'],
      ['Home', 'Point 4'],
      ['ArrowRight', 'Point 5'],
    ]) {
      await press(key);
      await until(() => textOf(find(plane, '.card b')) === name);
    }
  });

  it('goes on during training, in the source’s units', async () => {
    const { trainer, at } = await editable('scale="standard"');
    trainer.play();
    await click(at([1, -0.5]));
    expectNear(rowsOf(trainer)[4], [1, -0.5, 1], 0.03);
    expect(trainer.state.status).to.equal('running');
  });
});

describe('the plane’s description', () => {
  it('reads steps that cancel as 0', async () => {
    const { plane, trainer } = await mountPlane('preset="gate-xor" start="1 1 0"');
    await trainer.train(30);
    await settle();
    expect(textOf(find(plane, '#summary'))).to.contain('−0.1 x₀ + 0 x₁ + 0.1 = 0');
  });
});
