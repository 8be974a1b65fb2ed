// Names each feature that a style sheet uses, and looks it up in the browser data.

import { parse, walk } from "css-tree";
import { complaint, data, record } from "./browsers.js";

// The data files these units under the names of their families.
const UNIT_FAMILIES = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];

/** A function's record is under css.types, or one level further down, as with color.light-dark. */
const functionPath = (name) =>
  ["css.types", ...Object.keys(data.css.types).map((type) => `css.types.${type}`)]
    .map((parent) => `${parent}.${name}`)
    .find(record);

const declarationsOf = (block) =>
  block?.children.toArray().filter(({ type }) => type === "Declaration") ?? [];

/** The paths of what one node uses. `within` is the walker's context: the node's ancestors. */
function featuresOf(node, within) {
  const property = within.declaration && `css.properties.${within.declaration.property}`;
  switch (node.type) {
    case "Rule":
      return within.rule ? ["css.selectors.nesting"] : [];
    case "Atrule":
      return [`css.at-rules.${node.name}`, within.rule && "css.selectors.nesting"];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Feature":
      return [`css.at-rules.media.${node.name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "Declaration":
      return [`css.properties.${node.property}`, alignsBlock(node, within.block)];
    case "Identifier":
      return [`${property}.${node.name}`];
    case "Function":
      return [functionPath(node.name), `${property}.${node.name}`];
    case "Dimension": {
      const family = UNIT_FAMILIES.find(([start]) => start.test(node.unit));
      return [`css.types.length.${family?.[1] ?? node.unit}`];
    }
    default:
      return [];
  }
}

/** A box counts as a block unless the same rule makes it a flex box or a grid. */
function alignsBlock({ property }, block) {
  if (property !== "align-content") return undefined;
  const display = declarationsOf(block).find((other) => other.property === "display");
  const laysOut = /flex|grid/.test(display?.value.children.first.name ?? "");
  return laysOut ? undefined : "css.properties.align-content.context_block";
}

/** The vendor prefixes with which a declaration is repeated in its own rule. */
const prefixesOf = (declaration, block) =>
  ["-webkit-", "-moz-"].filter((prefix) =>
    declarationsOf(block).some(({ property }) => property === prefix + declaration?.property),
  );

/** Faults as {line, message}. `context` is "stylesheet", or "selectorList" for a selector alone. */
export function checkStyles(text, context = "stylesheet") {
  const faults = [];
  const tree = parse(text, {
    context,
    positions: true,
    parseCustomProperty: true,
    onParseError: ({ line, message }) => faults.push({ line, message }),
  });
  // What each enclosing @supports has asked for may be used inside it.
  const asked = [];
  const isGuard = (node) => node.type === "Atrule" && node.name === "supports";
  walk(tree, {
    enter(node) {
      if (isGuard(node)) asked.push([]);
      const paths = featuresOf(node, this).filter(Boolean);
      if (this.atrulePrelude && isGuard(this.atrule)) {
        const negated = this.atrulePrelude.children.first.children?.first.name === "not";
        if (!negated) asked.at(-1).push(...paths);
        return;
      }
      const declaration = node.type === "Declaration" ? node : this.declaration;
      const prefixes = prefixesOf(declaration, this.block);
      for (const path of paths) {
        if (asked.flat().includes(path)) continue;
        const message = complaint(path, prefixes);
        if (message) faults.push({ line: node.loc.start.line, message });
      }
    },
    leave(node) {
      if (isGuard(node)) asked.pop();
    },
  });
  return faults;
}
