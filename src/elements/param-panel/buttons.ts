import { html } from 'lit';
import { PRESETS } from '../../data/presets.ts';
import { panelText } from '../../text/en/panel.ts';
import type { Command } from '../../training/commands.ts';
import { hasOtherHerald } from '../base/herald.ts';
import type { PerceptronTrainer } from '../perceptron-trainer/perceptron-trainer.ts';
import { slider, type Panel } from './fields.ts';
import { more } from './optional.ts';

export function renderButtons(panel: Panel, trainer: PerceptronTrainer) {
  const { run, settings, step, isRunning, canAdvance, lang, shows } = panel;
  const text = panelText(lang);
  // The result of a request is announced where it was made.
  const wasAsked = trainer.lastSender === panel.host;
  const button = (part: keyof typeof text.buttons, command: Command, isEnabled = canAdvance, label = part) =>
    shows(part)
      ? html`<button part=${part} class=${part === 'play' ? 'primary' : ''} aria-disabled=${!isEnabled}
          @click=${() => isEnabled && panel.send(command)}>${text.buttons[label]}</button>`
      : '';
  const row = (...items: unknown[]) => (items.some(Boolean) ? html`<div class="row">${items}</div>` : '');
  const toggle = isRunning ? 'pause' : 'play';
  const hasMoved = run.examples + run.edits > 0;
  const isGenerated = settings.preset && !PRESETS[settings.preset].gate;
  const isRandom = isGenerated || (settings.start === 'random' && run.learner.kind !== 'kernel');
  const speed = { name: text.speed, hint: text.speedHint, value: settings.speed!, isLog: true };
  const hasTrained =
    wasAsked && !isRunning && run.examples > run.origin.examples && (canAdvance || !hasOtherHerald(trainer, panel.host));
  const result = step
    ? more(panel.host)?.describeStep(panel, step)
    : hasTrained
      ? text.trained(run.epoch, run.misclassified)
      : '';

  return [
    row(
      button('play', { type: toggle }, isRunning || canAdvance, toggle),
      shows('speed') ? slider(panel, { ...speed, track: [0, 5, 0.1], onChange: (speed) => panel.configure({ speed }) }) : '',
    ),
    row(
      button('back', { type: 'back' }, hasMoved),
      button('step', { type: 'step' }),
      button('next-mistake', { type: 'next-mistake' }),
    ),
    row(
      button('train-1', { type: 'train', epochs: 1, watch: true }),
      button('train-100', { type: 'train', epochs: 100, watch: true }),
    ),
    row(
      button('reset', { type: 'reset' }, true),
      isRandom
        ? button(
            'regenerate',
            { type: 'regenerate' },
            true,
            isGenerated ? 'regenerate' : settings.holdout ? 'resplit' : 'restart',
          )
        : '',
    ),
    ['step', 'back', 'next-mistake', 'train-1', 'train-100'].some(shows)
      ? html`<p class="result" part="result"><span aria-live=${wasAsked && !isRunning ? 'polite' : 'off'}>${result}</span>
          <span class="muted">${canAdvance ? (result || !shows('step') ? '' : text.idle) : step ? '' : run.data.trainRows.length ? text.ended : more(panel.host)?.describeEmpty(lang)}</span></p>`
      : '',
  ];
}
