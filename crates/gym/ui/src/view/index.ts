/** A game in 3D. It is given levels and frames, and knows neither where they come from nor the editor around it. */

import "./view.css";

export type { Handle } from "./handles";
export { Input, PAD_BUTTONS, type Seat } from "./input";
export { type Host, type Overlay, type Pick, type Point, type Quality, View } from "./view";
