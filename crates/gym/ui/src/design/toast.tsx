/** Short messages in the corner, which go by themselves. */

import { signal } from "@preact/signals";
import { CircleAlert, Info, X } from "lucide-preact";
import { Button, Sentence } from "./controls";

interface Toast {
  text: string;
  kind?: "info" | "error";
  action?: { title: string; run(): unknown };
}

const MOST = 3;
const shown = signal<Toast[]>([]);

export function toast(text: string, options: Omit<Toast, "text"> = {}): void {
  const next = { text, ...options };
  shown.value = [...shown.peek().filter((other) => other.text !== text), next].slice(-MOST);
  setTimeout(() => dismiss(next), options.kind === "error" || options.action ? 10_000 : 4000);
}

function dismiss(toast: Toast) {
  shown.value = shown.value.filter((other) => other !== toast);
}

export function Toasts() {
  return (
    <div class="toasts" aria-live="polite">
      {shown.value.map((toast) => (
        <div
          key={toast.text}
          class={`toast ${toast.kind ?? "info"}`}
          role={toast.kind === "error" ? "alert" : "status"}
        >
          {toast.kind === "error" ? <CircleAlert /> : <Info />}
          <span class="spacer">
            <Sentence text={toast.text} />
          </span>
          {toast.action && (
            <Button
              kind="plain"
              onClick={() => {
                dismiss(toast);
                toast.action?.run();
              }}
            >
              {toast.action.title}
            </Button>
          )}
          <Button icon={X} label="Dismiss" onClick={() => dismiss(toast)} />
        </div>
      ))}
    </div>
  );
}
