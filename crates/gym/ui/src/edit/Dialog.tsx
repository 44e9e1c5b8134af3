/** One dialog at a time. It stays open, with the reason, if what it asks for is refused. */

import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, capitalised, Field, Sentence } from "../design/controls";

const open = signal<VNode | null>(null);

export function openDialog(dialog: VNode): void {
  open.value = dialog;
}

export function Dialogs() {
  return open.value;
}

interface Props {
  title: string;
  class?: string;
  /** On the button that confirms. */
  verb: string;
  isReady?: boolean;
  onSubmit(data: FormData): Promise<unknown>;
  children: ComponentChildren;
}

export function Dialog({ title, verb, isReady = true, onSubmit, children, ...rest }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [refusal, setRefusal] = useState("");
  const [isBusy, setBusy] = useState(false);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector("input")?.select();
  }, []);
  const close = () => {
    dialog.current?.close();
    open.value = null;
  };
  const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    if (isBusy || !isReady) return;
    setBusy(true);
    onSubmit(new FormData(event.currentTarget))
      .then(close, (error: Error) => setRefusal(capitalised(error.message)))
      .finally(() => setBusy(false));
  };
  return (
    <dialog class={`dialog asking ${rest.class ?? ""}`} aria-label={title} ref={dialog} onCancel={close}>
      <form onSubmit={submit}>
        <h2>{title}</h2>
        {children}
        <footer>
          <span class="refusal spacer" role="alert">
            <Sentence text={refusal} />
          </span>
          <Button onClick={close}>Cancel</Button>
          <Button kind="primary" type="submit" disabled={!isReady}>
            {verb}
          </Button>
        </footer>
      </form>
    </dialog>
  );
}

export interface Question {
  label: string;
  value?: string;
  placeholder?: string;
  choices?: string[];
}

/** Asks for some lines of text. `then` gets them by the keys of `questions`. */
export function ask<Key extends string>(
  title: string,
  hint: string,
  questions: Record<Key, Question>,
  then: (answers: Record<Key, string>) => Promise<unknown>,
  verb = "Add",
): void {
  const asked = Object.entries<Question>(questions);
  const answers = (data: FormData) =>
    Object.fromEntries(asked.map(([key]) => [key, String(data.get(key) ?? "").trim()]));
  openDialog(
    <Dialog title={title} verb={verb} onSubmit={(data) => then(answers(data) as Record<Key, string>)}>
      <p class="soft">
        <Sentence text={hint} />
      </p>
      <div>
        {asked.map(([key, { label, value, placeholder, choices }]) => (
          <Field key={key} label={label}>
            {choices ? (
              <select class="input" name={key}>
                {choices.map((choice) => (
                  <option key={choice} selected={choice === value}>
                    {choice}
                  </option>
                ))}
              </select>
            ) : (
              <input
                class="input"
                name={key}
                defaultValue={value}
                placeholder={placeholder}
                spellcheck={false}
                autocomplete="off"
              />
            )}
          </Field>
        ))}
      </div>
    </Dialog>,
  );
}
