import { CircleAlert, TriangleAlert } from "lucide-preact";
import { Sentence } from "../design/controls";
import { problemsById } from "./rows";

/** The errors and warnings in one entry. */
export function Problems({ id }: { id: string }) {
  return (
    <>
      {problemsById.value.get(id)?.map(({ is_error, message, help }, place) => (
        <p key={place} class={`problem ${is_error ? "is-error" : "is-warning"}`}>
          {is_error ? <CircleAlert /> : <TriangleAlert />}
          <span>
            <Sentence text={help ? `${message}: ${help}` : message} />
          </span>
        </p>
      ))}
    </>
  );
}
