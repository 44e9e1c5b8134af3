/** Who sends an event and who hears it, as the text has it. */

import { Section } from "../design/controls";
import type { EventUse, EventUses } from "../protocol/edit";
import { showInText } from "../shell/selection";
import { selectId } from "./rows";

export function SendersAndHearers({ event }: { event: EventUses }) {
  return (
    <>
      <Uses title="Sent by" uses={event.senders} none={event.id === null ? "The world" : "No one"} />
      <Uses title="Heard by" uses={event.hearers} none="No one" />
    </>
  );
}

function Uses({ title, uses, none }: { title: string; uses: EventUse[]; none: string }) {
  return (
    <Section title={title}>
      {uses.length === 0 && <p class="faint">{none}</p>}
      {uses.map((use, place) => (
        <button key={place} type="button" class="item" data-tip={use.label} onClick={() => goTo(use)}>
          <span class="ellipsis">{use.label}</span>
          <span class="faint ellipsis">{use.through}</span>
        </button>
      ))}
    </Section>
  );
}

/** Selects the row that it is written in, if there is one. */
function goTo({ id, place }: EventUse) {
  if (/^(test|action)|\/action /.test(id)) showInText(place);
  else selectId(id);
}
