/** The game's problems, and its log. */

import { CircleAlert, TriangleAlert } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Empty, Sentence } from "../design/controls";
import { showInText, type TextPlace } from "../shell/selection";
import { game, log } from "./state";

export function Problems() {
  const problems = game.value?.problems ?? [];
  if (problems.length === 0) return <Empty>No errors and no warnings.</Empty>;
  return (
    <ul class="report">
      {problems.map(({ is_error, message, help, place }, index) => (
        <li key={index} class={is_error ? "error" : "warning"}>
          {is_error ? <CircleAlert aria-label="Error" /> : <TriangleAlert aria-label="Warning" />}
          <span class="spacer">
            <Sentence text={message} />
            <span class="help">{help && <Sentence text={help} />}</span>
          </span>
          {place && <PlaceLink place={place} />}
        </li>
      ))}
    </ul>
  );
}

export function ProblemCount() {
  const problems = game.value?.problems ?? [];
  const kind = problems.some((problem) => problem.is_error) ? "error" : "";
  return problems.length > 0 ? <span class={`badge ${kind}`}>{problems.length}</span> : null;
}

export function Log() {
  const list = useRef<HTMLUListElement>(null);
  const panel = list.current?.parentElement;
  const wasAtEnd = !panel || panel.scrollTop + panel.clientHeight >= panel.scrollHeight - 4;
  useLayoutEffect(() => {
    if (wasAtEnd) list.current?.parentElement?.scrollTo({ top: list.current.scrollHeight });
  });
  if (log.value.length === 0) return <Empty>What the game logs, and its faults, will show here.</Empty>;
  return (
    <ul class="report" ref={list}>
      {log.value.map(({ tick, text, is_fault, place }, index) => (
        <li key={index} class={is_fault ? "error" : ""}>
          <span class="tick faint">{tick}</span>
          {is_fault && <CircleAlert aria-label="Fault" />}
          <span class="spacer">{is_fault ? <Sentence text={text} /> : text}</span>
          {place && <PlaceLink place={place} />}
        </li>
      ))}
    </ul>
  );
}

export function FaultCount() {
  const faults = log.value.filter((line) => line.is_fault).length;
  return faults > 0 ? <span class="badge error">{faults}</span> : null;
}

export function PlaceLink({ place }: { place: TextPlace }) {
  return (
    <button type="button" class="link place" onClick={() => showInText(place)}>
      {[place.file, place.line, place.column].filter((part) => part !== null).join(":")}
    </button>
  );
}
