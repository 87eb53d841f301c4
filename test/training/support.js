import { TrainingController } from '../../src/training/controller.ts';

/** A controller that has taken these settings, with shorthands for tests. */
export async function controllerWith(settings) {
  const ignore = () => {};
  const controller = new TrainingController({
    language: () => 'en',
    changed: ignore,
    converged: ignore,
    failed: ignore,
    accepted: ignore,
  });
  controller.configuration.byAuthor(settings, settings);
  await controller.settled();
  return {
    controller,
    get snapshot() {
      return controller.snapshot;
    },
    get state() {
      return controller.snapshot.state;
    },
    get run() {
      return controller.snapshot.current.run;
    },
    async send(...commands) {
      for (const command of commands) await controller.send(typeof command === 'string' ? { type: command } : command);
      await controller.settled();
      return this.state;
    },
    train(epochs) {
      return this.send({ type: 'train', epochs });
    },
  };
}

/** Each row's values and then its label. */
export const rowsOf = ({ count, dimensions, inputs, labels }) =>
  Array.from({ length: count }, (_, row) => [...inputs.subarray(row * dimensions, (row + 1) * dimensions), labels[row]]);
