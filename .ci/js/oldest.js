// The oldest browsers that Pintu is for, and what they lack.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { api } = require("@mdn/browser-compat-data");

export const oldest = require("./package.json").browserslist;

const versions = oldest.map((browser) => browser.replace("ios_saf", "safari_ios").split(" "));

function isEverywhere({ __compat: { support } }) {
  return versions.every(([browser, version]) =>
    [support[browser]].flat().some(({ version_added: added, flags, prefix }) => added && !flags && !prefix && parseFloat(added.replace("≤", "")) <= parseFloat(version)));
}

const membersOf = (type) => Object.entries(api[type]).filter(([name]) => /^[a-z][A-Za-z]+$/.test(name));
const usual = new Set(Object.keys(api).flatMap(membersOf).filter(([, member]) => isEverywhere(member)).map(([name]) => name));

const ofThePage = Object.keys(api).filter((type) => /^(Document|Element|HTML\w*Element|Navigator|Node)$/.test(type));

/**
 * What eslint-plugin-compat misses: members of the page's own objects, such as showModal, where nothing
 * older has the same name, and static ones, such as AbortSignal.timeout.
 */
export const newMembers = [
  ...[...new Set(ofThePage.flatMap(membersOf).map(([name]) => name))].filter((name) => !usual.has(name)).map((property) => ({ property })),
  ...Object.entries(api).flatMap(([object, members]) => Object.entries(members)
    .filter(([name, member]) => name.endsWith("_static") && !isEverywhere(member))
    .map(([name]) => ({ object, property: name.replace("_static", "") }))),
];
