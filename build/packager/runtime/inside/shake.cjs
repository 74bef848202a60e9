// Drops what nothing names from Emscripten's JavaScript. Arguments: acorn's folder, a job's folder.
// Every word in a kept statement counts as a use, even in a string, so the error is always to keep.
const fs = require("node:fs");
const path = require("node:path");

const [acornFolder, job] = process.argv.slice(2);
const source = fs.readFileSync(path.join(job, "script"), "utf8");
const { imported, named } = JSON.parse(fs.readFileSync(path.join(job, "settings.json")));
const text = (node) => source.slice(node.start, node.end);
const INERT = /^(FunctionExpression|ArrowFunctionExpression|Identifier|ObjectExpression)$/;
const BINDING = /^var (\w+)=Module\["\1"\]=(wasmExports\["\w+"\]|\d+);$/;
const TRIMMING = /^(?:(\w+)\.(?:sig|stub)=[\w"]+|Module\["(\w+)"\]=\2);$/;

// The one name that a statement serves, if it does nothing else.
function owner(statement) {
  if (statement.type === "FunctionDeclaration") return statement.id.name;
  const [declared, ...others] = statement.declarations ?? [];
  if (declared?.id.name && !others.length && INERT.test(declared.init?.type)) return declared.id.name;
  const match = BINDING.exec(text(statement)) ?? TRIMMING.exec(text(statement));
  return match && (match[1] ?? match[2]);
}

function trimmed(statement) {
  if (statement.declarations?.[0].id.name !== "wasmImports") return text(statement);
  const offered = statement.declarations[0].init.properties;
  return `var wasmImports={${offered.filter(({ key }) => imported.includes(key.name ?? key.value)).map(text)}};`;
}

const program = require(acornFolder).parse(source, { ecmaVersion: "latest" });
const wrapper = program.body.find((node) => node.declarations).declarations[0].init.callee;
const { body } = wrapper.body.body.at(-1).argument.body;
const statements = body.map((node) => ({ owner: owner(node), code: trimmed(node) }));

const served = new Map();
for (const { owner, code } of statements) served.set(owner, `${served.get(owner) ?? ""} ${code}`);
// A set's iterator also visits what is added on the way.
const used = new Set([null, ...named]);
for (const name of used) for (const word of served.get(name)?.match(/[\w$]+/g) ?? []) used.add(word);

const kept = statements.filter(({ owner }) => used.has(owner)).map(({ code }) => code);
const shaken = source.slice(0, body[0].start) + kept.join("\n") + source.slice(body.at(-1).end);
fs.writeFileSync(path.join(job, "answer.json"), JSON.stringify(shaken));
