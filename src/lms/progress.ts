import { decodeSaved, digest, encodeSaved, mergeSaved, MOST_SAVED, type Outcome, type Saved } from '../lesson/tasks/record.ts';
import { progressName, store, stored } from './progress-storage.ts';
import { findCourse, type Course } from './scorm.ts';

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 60_000;

/** On the window, whenever progress or its saving has changed. Not public. */
export const PROGRESS_CHANGED = 'perceptron-progress-changed';

export const announceProgress = (): void => void window.dispatchEvent(new Event(PROGRESS_CHANGED));

/**
 * One page's results. Without an LMS they live in storage. With one they live in the LMS, and storage holds, for each
 * student apart, only what it has not yet accepted: so a teacher who resets an attempt really does reset it.
 */
export class Progress implements Saved {
  best = 0;
  readonly outcomes = new Map<string, Outcome>();
  readonly course?: Course;
  /** Whether storage took the last write, or before any, whether it can be touched at all. */
  isStored = store('probe');
  /** The LMS has not accepted everything. */
  isUnsent = false;
  /** Where there is saved progress that this version cannot read. It is left alone until the reader clears it. */
  readonly unreadable = new Set<'storage' | 'course'>();
  readonly #page: string;
  #wantsToSubmit = false;
  #retry?: ReturnType<typeof setTimeout>;
  #wait = FIRST_RETRY_MS;

  constructor(page: string, course?: Course) {
    this.#page = page;
    this.course = course;
    if (course) {
      this.send();
      window.addEventListener('online', () => this.isUnsent && this.send());
      window.addEventListener('pagehide', () => {
        if (this.isUnsent) this.send();
        course.finish();
        announceProgress();
      });
    } else {
      this.#readStorage();
      window.addEventListener('storage', ({ key }) => {
        if (key && !key.endsWith(this.#name)) return;
        this.outcomes.clear();
        this.#readStorage();
        announceProgress();
      });
    }
  }

  /** `score` gives the page's score once the outcome is in place. */
  record(key: string, outcome: Outcome, score: () => number): void {
    // Another tab may have saved since.
    this.#readStorage();
    this.outcomes.delete(key);
    this.outcomes.set(key, outcome);
    this.best = Math.max(this.best, score());
    this.#save();
  }

  /** Under an LMS the best score stays, and so do used attempts and answers that have been shown. */
  clear(keys: readonly string[]): void {
    this.#readStorage();
    for (const key of keys) if (!this.course || this.outcomes.get(key) === 'solved') this.outcomes.delete(key);
    this.unreadable.clear();
    this.#save();
  }

  /** Marks the lesson completed, whatever the score, and ends the session once the LMS has accepted that. */
  submit(score: number): void {
    this.best = Math.max(this.best, score);
    this.#wantsToSubmit = true;
    this.#save();
  }

  /** Brings the LMS up to date, and keeps trying if it refuses. */
  send(): void {
    const course = this.course!;
    clearTimeout(this.#retry);
    if (course.state === 'closed' && course.open()) {
      this.best = Math.max(this.best, course.score);
      this.#read('course', course.suspended);
      this.#readStorage();
    }
    if (course.state !== 'review') {
      const isComplete = this.#wantsToSubmit || this.best >= 100;
      const suspended = this.unreadable.has('course') ? undefined : encodeSaved(this, MOST_SAVED);
      // Opening a lesson is not a score of 0.
      const score = this.best || isComplete ? this.best : undefined;
      this.isUnsent = !(course.state === 'open' && course.save(suspended, score, isComplete));
      this.#writeStorage(this.isUnsent || !suspended);
      if (!this.isUnsent && this.#wantsToSubmit) course.finish();
      if (this.isUnsent && course.state !== 'finished') this.#retry = setTimeout(() => this.send(), this.#wait);
      this.#wait = this.isUnsent ? Math.min(2 * this.#wait, LAST_RETRY_MS) : FIRST_RETRY_MS;
    }
    announceProgress();
  }

  get #name(): string {
    return this.course ? `${this.#page}#${digest(this.course.student)}` : this.#page;
  }

  /** Under an LMS that does not say who the student is, storage would mix those who share a browser. */
  get #canStore(): boolean {
    return this.course?.student !== '';
  }

  #save(): void {
    if (this.course) return this.send();
    this.#writeStorage(this.outcomes.size > 0);
    announceProgress();
  }

  #read(place: 'storage' | 'course', text = ''): void {
    const saved = decodeSaved(text);
    if (saved) mergeSaved(this, saved);
    else this.unreadable.add(place);
  }

  #readStorage(): void {
    if (this.#canStore) this.#read('storage', stored(this.#name));
  }

  #writeStorage(isNeeded: boolean): void {
    this.isStored =
      this.#canStore && !this.unreadable.has('storage') && store(this.#name, isNeeded ? encodeSaved(this) : undefined);
  }
}

const pages = new Map<string, Progress>();
let current: Progress | undefined;

/** The progress of the page now showing. Sites that swap pages without a reload have one for each; an LMS has one session. */
export function pageProgress(): Progress {
  if (current?.course) return current;
  const page = progressName(location);
  pages.set(page, (current = pages.get(page) ?? new Progress(page, findCourse())));
  return current;
}
