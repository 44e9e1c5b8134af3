import { init, Program } from "fighttree";
import { checks, conform } from "./support/checks.js";
import { refused } from "./support/expect.js";
import { testIn } from "./support/suite.js";

refused("misuse", "await init()", () => Program.compile({}));
await init();
testIn("Node.js", { check: (name) => checks[name]?.(), conform });
