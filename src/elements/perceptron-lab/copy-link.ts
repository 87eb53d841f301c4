import { html } from 'lit';
import { capture } from '../../lesson/widget/capture.ts';
import { encodeWidget, linkTo } from '../../lesson/widget/encoding.ts';
import type { WidgetTask } from '../../lesson/widget/widget.ts';
import { commonText } from '../../text/en/common.ts';
import { linkText } from '../../text/en/link.ts';
import { asProblem, problem, type Problem } from '../../text/problem.ts';
import { isOn } from '../../training/formats.ts';
import { languageOf } from '../base/language.ts';
import { tasksOf } from './link-tasks.ts';
import type { PerceptronLab } from './perceptron-lab.ts';

/** Puts a link to a lab's present state on the clipboard, and says how that went. */
export class LinkCopier {
  readonly #lab: PerceptronLab;
  readonly #changed: () => void;
  /** It is shown only for as long as the run that it is about. */
  #outcome?: { run: unknown; problem?: Problem; uncopied?: string; leftOut?: number };

  constructor(lab: PerceptronLab, changed: () => void) {
    this.#lab = lab;
    this.#changed = changed;
  }

  async copy(): Promise<void> {
    this.#lab.pause();
    let run: unknown;
    const { tasks, leftOut } = tasksOf(this.#lab);
    // A long rewind may still be on its way.
    const link = this.#lab.ready.then(() => {
      run = this.#lab.snapshot.current?.run;
      return this.#link(tasks);
    });
    // Handing over a promise keeps the click's permission while the link is being made.
    const blob = link.then((text) => new Blob([text], { type: 'text/plain' }));
    const write = async () => navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    const [made, written] = await Promise.allSettled([link, write(), blob]);
    this.#outcome =
      made.status === 'rejected'
        ? { run, problem: asProblem(made.reason) }
        : { run, leftOut, uncopied: written.status === 'rejected' ? made.value : undefined };
    this.#changed();
    this.#lab.shadowRoot!.querySelector<HTMLInputElement>('.link input')?.select();
  }

  status(lang: string): string | undefined {
    const outcome = this.#current;
    if (!outcome || outcome.problem) return outcome?.problem!.describe(lang);
    const text = linkText(lang);
    const note = outcome.leftOut ? text.tasksLeftOut(outcome.leftOut) : '';
    return outcome.uncopied ? `${note} ${text.copyByHand}` : `${text.copied} ${note}`;
  }

  renderLink(lang: string): unknown {
    const link = this.#current?.uncopied;
    return link && html`<input type="text" readonly aria-label=${linkText(lang).copyByHand} .value=${link} />`;
  }

  get #current() {
    return this.#outcome?.run === this.#lab.snapshot.current?.run ? this.#outcome : undefined;
  }

  async #link(tasks: WidgetTask[]): Promise<string> {
    const lab = this.#lab;
    const { snapshot, show, controls, editable } = lab;
    if (!snapshot.current) throw problem(commonText, (t) => t.nothingToShow);
    if (snapshot.secret) throw snapshot.secret;
    const layout = { show, controls, editable: isOn(editable), lang: languageOf(lab), ...(tasks.length && { tasks }) };
    return linkTo(new URL(lab.player!, document.baseURI).href, await encodeWidget({ ...(await capture(snapshot)), ...layout }));
  }
}
