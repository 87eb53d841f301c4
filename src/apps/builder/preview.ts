import { html } from 'lit';
import { progressName, store } from '../../lms/progress-storage.ts';
import { pageFor } from './exports.ts';
import { tick, type Desk } from './form.ts';

/** Every trial has the frame's address, and so would find the progress of the last. */
export const forgetTrial = (): boolean => store(progressName(new URL('about:srcdoc')));

function fitToPage({ target }: Event): void {
  const frame = target as HTMLIFrameElement;
  const { documentElement: page, defaultView } = frame.contentDocument!;
  new defaultView!.ResizeObserver(() => (frame.style.height = `${Math.ceil(page.getBoundingClientRect().height)}px`)).observe(
    page,
  );
}

/** The exported page itself, in a frame. */
export function renderPreview({ text, widget }: Desk, isNarrow: boolean, setNarrow: (isNarrow: boolean) => void): unknown {
  return html`<div class="row apart"><p class="guide">${text.previewGuide}</p>${tick(text.phone, isNarrow, setNarrow)}</div>
    <iframe class=${isNarrow ? 'narrow' : ''} title=${text.previewTitle} .srcdoc=${pageFor(widget)} @load=${fitToPage}></iframe>`;
}
