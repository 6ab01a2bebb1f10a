// Holds the stylesheet to the oldest browsers, which package.json names.
import { oldest } from "./oldest.js";

// A browser without these is only plainer. Safari 15's outlines have square corners, and it takes start and end in a grid.
const harmless = [
  "at-rules.media.forced-colors",
  ...[
    "-webkit-tap-highlight-color", "-webkit-touch-callout", "accent-color", "contain-intrinsic-height", "content-visibility",
    "forced-color-adjust", "outline", "overscroll-behavior", "resize", "text-size-adjust", "text-wrap",
    "align-content.flex_context.start_end", "align-items.flex_context.start_end",
  ].map((property) => `properties.${property}`),
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { browserslist: oldest, allow: { features: harmless } }],
    // The plugin does not know every unit, function and value, so a new one is looked up by hand and then listed here.
    "unit-allowed-list": ["%", "ch", "deg", "em", "fr", "ms", "px", "rem", "s", "vh", "vmax", "vmin", "vw"],
    "function-allowed-list": [
      "attr", "blur", "brightness", "calc", "hsl", "clamp", "cubic-bezier", "drop-shadow", "env", "fit-content", "grayscale", "inset",
      "/^(repeating-)?(linear|radial)-gradient$/", "max", "min", "minmax", "polygon", "repeat", "rotate", "scale", "/^translate[XY]?$/", "url", "var",
    ],
    "declaration-property-value-disallowed-list": { "overflow-wrap": ["anywhere"], content: ['/" *\\//'], "/^grid/": ["/subgrid/"] },
    "max-nesting-depth": 0,
  },
};
