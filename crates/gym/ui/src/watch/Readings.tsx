/** Conditions, with the value of each part. */

import { Check, CircleAlert, Mail, X } from "lucide-preact";
import type { Clause, Reading, Truth } from "../protocol/watch";

const TRUTHS = {
  holds: { Icon: Check, words: "is true" },
  does_not_hold: { Icon: X, words: "is false" },
  fails: { Icon: CircleAlert, words: "cannot be read, so it does not hold" },
  needs_event: { Icon: Mail, words: "depends on the event" },
};

export function TruthSign({ truth, of }: { truth: Truth; of: string }) {
  const { Icon, words } = TRUTHS[truth];
  return (
    <span class={`truth ${truth}`} role="img" aria-label={`${of} ${words}`} data-tip={`${of} ${words}`}>
      <Icon />
    </span>
  );
}

export function Clauses({ clauses }: { clauses: Clause[] }) {
  if (clauses.length === 0) return null;
  return (
    <ul class="readings">
      {clauses.map(({ keyword, reading }, place) => (
        <Part key={place} keyword={keyword} reading={reading} />
      ))}
    </ul>
  );
}

function Part({ keyword, reading }: { keyword?: string; reading: Reading }) {
  const { text, truth, value, is_skipped, parts } = reading;
  return (
    <li class={is_skipped ? "skipped" : ""}>
      <div data-tip={is_skipped ? "This does not count: an earlier part has settled it." : undefined}>
        <code>
          {keyword && <span class="keyword">{keyword} </span>}
          {text}
        </code>
        {truth ? <TruthSign truth={truth} of={text} /> : <output class="ellipsis">{value}</output>}
      </div>
      {parts.length > 0 && (
        <ul>
          {parts.map((part, place) => (
            <Part key={place} reading={part} />
          ))}
        </ul>
      )}
    </li>
  );
}
