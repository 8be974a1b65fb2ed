// Names each feature that a script uses, and looks it up in the browser data.
// TypeScript's checker says whose member a name is, so `list.findLast` is known to be Array's.

import { parse } from "acorn";
import ts from "typescript";
import { complaint, record } from "./browsers.js";
import { checkStyles } from "./styles.js";

// The floor parses all of ES2022 but for what `syntaxOf` names.
export const KINDS = {
  module: { ecmaVersion: 2022, sourceType: "module", libs: ["dom", "dom.iterable"] },
  worker: { ecmaVersion: 2022, sourceType: "script", libs: ["webworker", "webworker.iterable"] },
  es5: { ecmaVersion: 5, sourceType: "script", libs: ["dom"] },
};

/** Code that tests for a feature before using it says so in this comment, on the line above. */
const EXCUSE = /^\s*\/\/ Above the floor: \S/;
const TAKES_SELECTOR = ["querySelector", "querySelectorAll", "closest", "matches"];
// The page's own helpers, which take attributes as an object.
const TAKES_ATTRIBUTES = ["el", "set"];

/** Faults as {file, line, message}. A .d.ts among the files only lends its types. */
export function checkScripts(files, { libs, ...grammar }) {
  const program = ts.createProgram(files, {
    allowJs: true,
    checkJs: true,
    strict: true,
    target: ts.ScriptTarget.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ["esnext", ...libs].map((name) => `lib.${name}.d.ts`),
    types: [],
  });
  const featuresOf = featureFinder(program);
  const faults = [];
  for (const file of files.filter((name) => name.endsWith(".js"))) {
    const source = program.getSourceFile(file);
    const lines = source.text.split("\n");
    try {
      parse(source.text, grammar);
    } catch (error) {
      const message = `This is not ES${grammar.ecmaVersion}: ${error.message}`;
      faults.push({ file, line: error.loc.line, message });
    }
    const visit = (node) => {
      const { line } = source.getLineAndCharacterOfPosition((node.name ?? node).getStart(source));
      // No test can save a script that does not parse.
      const used = [...syntaxOf(node), ...(EXCUSE.test(lines[line - 1]) ? [] : featuresOf(node))];
      const messages = [
        ...used.filter(Boolean).map((path) => complaint(path)),
        ...inSelector(node),
      ];
      for (const message of messages.filter(Boolean))
        faults.push({ file, line: line + 1, message });
      ts.forEachChild(node, visit);
    };
    ts.forEachChild(source, visit);
  }
  return faults;
}

const calledName = (node) =>
  ts.isCallOrNewExpression(node) ? (node.expression.name ?? node.expression).text : undefined;

function firstText({ arguments: given }) {
  return given?.[0] && ts.isStringLiteralLike(given[0]) ? given[0].text : undefined;
}

/** The keys of the objects that are written out in a call. */
const keysGiven = (call) =>
  (call.arguments ?? [])
    .filter(ts.isObjectLiteralExpression)
    .flatMap(({ properties }) => properties.map(({ name }) => name?.text));

function syntaxOf(node) {
  const isPattern = ts.isRegularExpressionLiteral(node) || calledName(node) === "RegExp";
  if (isPattern && /\(\?<[=!]/.test(node.getText())) {
    return ["javascript.regular_expressions.lookbehind_assertion"];
  }
  if (ts.isClassStaticBlockDeclaration(node)) {
    return ["javascript.classes.static.initialization_blocks"];
  }
  if (ts.isAwaitExpression(node) && !ts.findAncestor(node, ts.isFunctionLike)) {
    return ["javascript.operators.await.top_level"];
  }
  return [];
}

function inSelector(node) {
  const selector = TAKES_SELECTOR.includes(calledName(node)) && firstText(node);
  return selector ? checkStyles(selector, "selectorList").map(({ message }) => message) : [];
}

/** The data's name for one of TypeScript's: ReadonlyArray and ArrayConstructor are both Array. */
const dataName = (name) =>
  name
    .replace(/^Readonly|Constructor$/, "")
    .replace(/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, "TypedArray")
    .replace(/^IteratorObject$/, "Iterator");

const memberPaths = (owner, name) => [
  `api.${owner}.${name}`,
  `api.${owner}.${name.replace(/^on(.+)/, "$1_event")}`,
  `javascript.builtins.${dataName(owner)}.${name}`,
  `javascript.builtins.Intl.${dataName(owner)}.${name}`,
];

function featureFinder(program) {
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));

  /** A type's name and those of all that it extends, since the data knows no mixins. */
  function lineage(type) {
    if (type.isIntersection()) return type.types.flatMap(lineage);
    if (!isBuiltIn(type.symbol))
      return (type.target ?? type).getBaseTypes()?.flatMap(lineage) ?? [];
    const declared = checker.getDeclaredTypeOfSymbol(type.symbol);
    return [type.symbol.name, ...(declared.getBaseTypes() ?? []).flatMap(lineage)];
  }

  function members(holder, name) {
    const type = checker.getTypeAtLocation(holder).getNonNullableType();
    // With no type to go by, a name that arrays or strings have is taken to be theirs.
    if (type.flags & ts.TypeFlags.Any) {
      return ["Array", "String"].map((owner) => `javascript.builtins.${owner}.${name}`);
    }
    const global = isBuiltIn(checker.getSymbolAtLocation(holder)) && (holder.name ?? holder).text;
    return (type.isUnion() ? type.types : [type]).map((one) => {
      const owners = lineage(checker.getApparentType(one));
      const paths = owners.flatMap((owner) => memberPaths(owner, name));
      if (global) paths.unshift(`api.${global}.${name}_static`);
      if (one.getProperty("globalThis")) paths.push(...globalPaths(name));
      return paths.find(record);
    });
  }

  const globalPaths = (name) => [
    `api.${name}`,
    `javascript.builtins.${name}`,
    `api.Window.${name}`,
    `api.WorkerGlobalScope.${name}`,
  ];

  function named(node) {
    if (ts.isPropertyAccessExpression(node)) return members(node.expression, node.name.text);
    if (ts.isElementAccessExpression(node) && ts.isStringLiteralLike(node.argumentExpression)) {
      return members(node.expression, node.argumentExpression.text);
    }
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      return members(node.parent, (node.propertyName ?? node.name).getText());
    }
    if (!ts.isIdentifier(node) || node.parent.name === node) return [];
    const symbol = checker.getSymbolAtLocation(node);
    const isGlobal = isBuiltIn(symbol) && !(symbol.flags & ts.SymbolFlags.ClassMember);
    return isGlobal ? [globalPaths(node.text).find(record)] : [];
  }

  /** What a call asks for by its arguments: an event, an attribute or an option. */
  function passed(call) {
    const [name, text] = [calledName(call), firstText(call)];
    if (name === "addEventListener" && text) {
      const target = call.expression.expression;
      return target ? members(target, `on${text}`) : [`api.Window.${text}_event`];
    }
    if (/^(set|toggle)Attribute$/.test(name)) return [`html.global_attributes.${text}`];
    if (TAKES_ATTRIBUTES.includes(name)) {
      return keysGiven(call).map((key) => `html.global_attributes.${key}`);
    }
    return named(call.expression).flatMap((path) =>
      keysGiven(call).map((key) => `${path}.options_${key}_parameter`),
    );
  }

  function animated(object) {
    const wanted = checker.getContextualType(object);
    if (!wanted || !/Keyframes?\b/.test(checker.typeToString(wanted))) return [];
    // A keyframe's `offset` is its time, and not the CSS property.
    const keys = object.properties.map(({ name }) => name?.text).filter((key) => key !== "offset");
    return keys.map((key) => `css.properties.${key?.replace(/[A-Z]/g, "-$&").toLowerCase()}`);
  }

  return (node) => {
    if (ts.isCallOrNewExpression(node)) return passed(node);
    return ts.isObjectLiteralExpression(node) ? animated(node) : named(node);
  };
}
