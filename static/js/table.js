// The play screen. Each mode adds its own gestures, from modes/.
import "./table/attention.js";
import "./table/clock.js";
import "./table/commands.js";
import "./table/options.js";
// The outcome reads the state that the tallies keep.
import "./table/tallies.js";
import "./table/outcome.js";
import "./table/restart.js";
import "./table/showme.js";
import "./table/stream.js";
import "./table/turns.js";
