/** The selected branch in the running game: its conditions while that plays, and "why not?" while it stands still. */

import { computed, signal } from "@preact/signals";
import { Clock, CornerDownRight, MessageCircleQuestion } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Button, capitalised, Sentence } from "../design/controls";
import { play, shownTick } from "../play/state";
import type { Explanation, Reason } from "../protocol/watch";
import { CommandButton } from "../shell/commands";
import { latest } from "../shell/latest";
import { type Subject, subject } from "../shell/selection";
import { breakHere } from "./commands";
import { Clauses } from "./Readings";
import { active, clauses, edition, isStill, lastName, path, seek, selectPath, titleOf, watch } from "./state";

interface Question {
  subject: Subject;
  path: string;
  tick: number;
  edition: string;
}

const question = computed<Question | null>(() => {
  if (!isStill.value || !subject.value || !path.value) return null;
  return { subject: subject.value, path: path.value, tick: shownTick.value, edition: edition.value };
});
const answer = signal<{ to: Question; explanation: Explanation | null; refusal: string | null } | null>(null);
let asked = 0;

const ask = latest(async (to: Question) => {
  const { subject, path, tick } = to;
  await watch.ask({ type: "why", question: ++asked, subject, path, tick });
  await new Promise<void>((done) => {
    const stop = watch.on("explained", ({ question, explanation, refusal }) => {
      if (question !== asked) return;
      answer.value = { to, explanation, refusal };
      stop();
      done();
    });
  });
});

const isPathActive = computed(() => Boolean(path.value && active.value?.has(path.value)));

export function Why() {
  const [now, known] = [question.value, answer.value];
  useEffect(() => void (now && ask(now)), [now]);
  if (!path.value) return null;
  // While the timeline is scrubbed, the last answer about this branch stays until the next has come.
  const shown = now && known?.to.subject === now.subject && known.to.path === now.path ? known : null;
  const reasons = shown?.explanation?.reasons ?? [];
  const hasClauses = reasons.some((reason) => reason.path === path.value && reason.clauses.length > 0);
  return (
    <section class="section why" aria-label="Why" aria-busy={now !== null && known?.to !== now}>
      <header>
        <h2 class="ellipsis" data-tip={path.value}>
          {lastName(path.value)}
        </h2>
        <span class={`badge ${isPathActive.value ? "live" : ""}`}>{isPathActive.value ? "active" : "not active"}</span>
        <span class="spacer" />
        <CommandButton command={breakHere} />
      </header>
      {now && !shown && <p class="faint">Looking into it…</p>}
      {shown && (
        <div class="answer">
          <p class={shown.refusal ? "faint" : "summary"}>
            <Sentence text={`${shown.explanation?.summary ?? capitalised(shown.refusal ?? "")}.`} />
          </p>
          <ol>
            {reasons.map((reason, place) => (
              <Step key={place} reason={reason} />
            ))}
          </ol>
        </div>
      )}
      {!hasClauses && (!now || shown) && <Clauses clauses={clauses.value} />}
      {!now && (
        <Button kind="plain" icon={MessageCircleQuestion} onClick={() => play.send({ type: "pause" })}>
          Pause and ask {isPathActive.value ? "why" : "why not"}
        </Button>
      )}
    </section>
  );
}

function Step({ reason: { text, path: about, tick, clauses } }: { reason: Reason }) {
  return (
    <li>
      <p>
        <Sentence text={`${text}.`} />
        {about && about !== path.value && (
          <button type="button" class="chip" data-tip={`Ask about ${about}`} onClick={() => selectPath(about)}>
            <CornerDownRight /> {lastName(about)}
          </button>
        )}
        {tick !== null && (
          <button type="button" class="chip" data-tip="Go to that tick" onClick={() => seek(tick)}>
            <Clock /> Tick {tick}
          </button>
        )}
      </p>
      <Clauses clauses={clauses} />
    </li>
  );
}

/** One line over the inspector's forms. */
export function WhyStrip({ onAsk }: { onAsk(): void }) {
  if (!subject.value || !path.value) return null;
  const is = isPathActive.value;
  return (
    <div class={`why-strip ${is ? "live" : ""}`}>
      <span class="ellipsis spacer">
        {titleOf(subject.value)} is {is ? "" : "not "}in this
      </span>
      <Button icon={MessageCircleQuestion} label="Pause, and see the reasons" keys="Alt+Y" onClick={onAsk}>
        {is ? "Why?" : "Why not?"}
      </Button>
    </div>
  );
}
