import "./design/fonts";
import "./design/tokens.css";
import "./design/controls.css";
import "./shell/shell.css";
import "./play";
import "./edit";
import "./watch";
import "./playtest";
import "./exposed";
import { render } from "preact";
import { connect } from "./shell/connection";
import { Shell } from "./shell/Shell";

render(<Shell />, document.body);
connect();
