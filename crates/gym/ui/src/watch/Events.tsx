/** Who sends and who hears each event: as the text has it, and as it happened. */

import { signal } from "@preact/signals";
import { ArrowDownLeft, ArrowUpRight } from "lucide-preact";
import { Empty, Section } from "../design/controls";
import { SendersAndHearers } from "../edit/SendersAndHearers";
import { useAnswer } from "../edit/state";
import type { Mark, Traffic } from "../protocol/watch";
import { branch, subject } from "../shell/selection";
import { usePolling } from "./polling";
import { edition, seek, span, watch } from "./state";

const chosen = signal<string | null>(null);
const traffic = signal<Traffic>({ sent: {}, marks: [] });

export function Events() {
  const all = useAnswer({ type: "events" })?.events;
  usePolling(
    () => ({ event: chosen.value, changes: [edition.value, span.value.end] }),
    async ({ event }) => (traffic.value = (await watch.ask({ type: "traffic", event })).traffic),
  );
  const sent = new Map(Object.entries(traffic.value.sent));
  const events = all?.filter(({ name, id, hearers }) => id !== null || hearers.length > 0 || sent.has(name)) ?? [];
  if (events.length === 0) return <Empty>{all && "The game sends and hears no events."}</Empty>;
  const event = events.find(({ name }) => name === chosen.value);
  const marks = traffic.value.marks.filter((mark) => mark.event === chosen.value);
  return (
    <div class="events">
      <div>
        {events.map(({ name, doc }) => (
          <button
            key={name}
            type="button"
            class="row"
            aria-label={name}
            aria-current={name === chosen.value}
            data-tip={doc || undefined}
            onClick={() => (chosen.value = name)}
          >
            <span class="ellipsis spacer">{name}</span>
            <span class="faint">{sent.get(name)}</span>
          </button>
        ))}
      </div>
      {event ? (
        <>
          <SendersAndHearers event={event} />
          <Section title="As it happened">
            {marks.length === 0 && <p class="faint">Not yet in this run.</p>}
            {marks.map((mark, place) => (
              <Happening key={place} mark={mark} />
            ))}
          </Section>
        </>
      ) : (
        <Empty>Pick an event to see who sends it and who hears it.</Empty>
      )}
    </div>
  );
}

function Happening({ mark }: { mark: Mark }) {
  const go = () => {
    seek(mark.tick);
    if (mark.who) subject.value = mark.who;
    if (mark.branch) branch.value = mark.branch;
  };
  return (
    <button type="button" class={`item ${mark.kind}`} data-tip={mark.text} onClick={go}>
      <span class="tick faint">{mark.tick}</span>
      {mark.kind === "sent" ? <ArrowUpRight /> : <ArrowDownLeft />}
      <span class="ellipsis spacer">{mark.text}</span>
    </button>
  );
}
