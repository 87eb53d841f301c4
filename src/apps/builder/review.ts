import { parseTask, TASK_ATTRIBUTES, TASK_NAMES, type Goal, type TaskSpec } from '../../lesson/tasks/attributes.ts';
import { shortfallOf } from '../../lesson/tasks/judge.ts';
import { IMPOSSIBLE, loadScene } from '../../lesson/tasks/scene.ts';
import { asAttributes, settingsOf, type Widget, type WidgetTask } from '../../lesson/widget/widget.ts';
import { builderText } from '../../text/en/builder.ts';
import { panelSettingsText } from '../../text/en/panel-settings.ts';
import { asProblem } from '../../text/problem.ts';
import { load, type Setup } from '../../training/load.ts';
import { attributeOf, type SettingName } from '../../training/settings.ts';
import { viewOf } from '../../training/snapshot.ts';
import { controlsOf, TRAINING_CONTROLS, viewsOf } from './layout.ts';
import { whyOutOfReach } from './reach.ts';

/** What would keep a student from doing the lesson. */
export interface Faults {
  lab?: string;
  tasks: Map<WidgetTask, string>;
}

/** As happens when a teacher tries the task by hand while setting the lab up. */
function isMetAtStart(spec: TaskSpec, { timeline }: Setup): boolean {
  if (spec.goal === 'predict' || spec.goal === 'inseparable') return false;
  const run = viewOf(timeline);
  if (spec.goal === 'converge') return !run.misclassified && run.learner.stopsWhen !== 'settled';
  return shortfallOf(spec, run, undefined, 'en') === undefined;
}

async function faultIn(
  task: WidgetTask,
  widget: Widget,
  setup: Setup,
  lang: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  const text = builderText(lang);
  const { prompt, attributes } = task;
  if (!prompt.trim()) return text.needsPrompt;
  const missing = TASK_NAMES.find((name) => {
    const { isNeeded, goals } = TASK_ATTRIBUTES[name];
    return !attributes[name] && isNeeded && goals!.includes(attributes.goal as Goal);
  });
  if (missing) return text.needsField(text.fields[missing]);
  const spec = parseTask(asAttributes(attributes));
  if (spec.goal === 'choice') return undefined;

  const views = viewsOf(widget);
  const controls = views.includes('panel') ? controlsOf(widget) : [];
  const canTrain = TRAINING_CONTROLS.some((name) => controls.includes(name));
  const canSet = setup.timeline.now.learner.kind === 'linear' && (views.includes('plane') || controls.includes('weights'));
  if (spec.goal === 'inseparable') {
    if (!widget.editable || !(views.includes('plane') || views.includes('table'))) return text.needsEditing;
  } else if (spec.by && !canSet) return text.needsWeights;
  else if (spec.goal !== 'predict' && !canTrain && (spec.goal === 'converge' || !canSet)) return text.needsTraining;
  // The start and the order can also be changed on the plane.
  const isHidden = (name: SettingName) => !['start', 'order'].includes(name) && !controls.includes(attributeOf(name));
  const hidden = !controls.includes('more') && spec.allow?.find(isHidden);
  if (hidden) return text.needsControl((panelSettingsText(lang).names as Record<string, string>)[hidden] ?? attributeOf(hidden));
  await loadScene(spec, setup.request, setup.sheet && { request: setup.request, sheet: setup.sheet }, signal);
  return isMetAtStart(spec, setup) ? text.metAtStart : whyOutOfReach(spec, setup, lang);
}

/** Sets the lesson up as a student's page would, and reports what goes wrong. */
export async function review(widget: Widget, lang: string, signal: AbortSignal): Promise<Faults> {
  const text = builderText(lang);
  // The task's own words for this name attributes, which a teacher here never sees.
  const explain = (error: unknown) => (error === IMPOSSIBLE ? text.impossible : asProblem(error).describe(lang));
  const faults: Faults = { tasks: new Map() };
  const views = viewsOf(widget);
  if (!/^[a-z]{2,3}(-[a-z\d]+)*$/i.test(widget.lang ?? 'en')) faults.lab = text.badLanguage;
  if (!views.length) faults.lab = text.noViews;
  if (views.includes('panel') && !controlsOf(widget).length) faults.lab = text.noControls;
  try {
    const setup = await load(settingsOf(widget), { opened: [], onOpened() {}, signal });
    for (const task of widget.tasks ?? []) {
      const fault = await faultIn(task, widget, setup, lang, signal).catch(explain);
      if (fault) faults.tasks.set(task, fault);
    }
  } catch (error) {
    faults.lab = explain(error);
  }
  return faults;
}
