// The play screen. Each mode adds its own gestures, from modes/.
import "./table/clock.js";
import "./table/commands.js";
import "./table/options.js";
import "./table/outcome.js";
import "./table/showme.js";
import "./table/stream.js";
import "./table/turns.js";
