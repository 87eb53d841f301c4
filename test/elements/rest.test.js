import { expect } from 'chai';
import { Rest } from '../../src/elements/base/rest.ts';

const running = (speed, isRunning = true) => ({ isRunning, current: { settings: { speed } } });
const restOf = (hasPicture, isUpdatePending = false) => new Rest({ addController() {}, isUpdatePending }, hasPicture);

/** For seven frames this far apart, 1 where the view is updated. */
function updates(snapshot, frameMs) {
  const rest = restOf(false);
  return Array.from({ length: 7 }, (_, frame) => +!rest.skips(snapshot, 1000 + frame * frameMs)).join('');
}

describe('a view resting', () => {
  it('shows every third frame of a fast run, unless that would freeze it', () => {
    expect(updates(running(1000), 16)).to.equal('1001001');
    expect(updates(running(1000), 100)).to.equal('1001001');
    expect(updates(running(1000), 300)).to.equal('1111111');
  });

  it('shows every change of a slow run, or of one that has stopped', () => {
    expect(updates(running(0.01), 16)).to.equal('1111111');
    expect(updates(running(1000, false), 16)).to.equal('1111111');
  });

  it('updates a picture alone, unless a whole update is already due', () => {
    for (const isUpdatePending of [false, true]) {
      const rest = restOf(true, isUpdatePending);
      expect([1000, 1016].map((time) => rest.skips(running(1000), time))).to.eql([false, false]);
      expect(rest.isOn).to.equal(!isUpdatePending);
      rest.hostUpdated();
      expect(rest.isOn).to.equal(false);
    }
  });
});
