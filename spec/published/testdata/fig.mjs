// node fig.mjs BUILD OUT: writes each of Fig's specs as OUT/NAME.json, with only its names and descriptions.
import { existsSync, readdirSync, writeFileSync } from "node:fs";

const [build, out] = process.argv.slice(2);
const list = (value) => [value ?? []].flat().filter(Boolean);
const load = async (name) => (existsSync(`${build}/${name}.js`) ? (await import(`${build}/${name}.js`)).default : {});

const plain = (item) => ({
  names: list(item.name),
  description: item.description ?? "",
  args: list(item.args).map((arg) => ({ name: arg.name ?? "", optional: Boolean(arg.isOptional) })),
});

async function command(spec, above) {
  if (typeof spec.loadSpec === "string" && !above.includes(spec.loadSpec)) {
    above = [...above, spec.loadSpec];
    spec = { ...(await load(spec.loadSpec)), ...spec };
  }
  const subcommands = await Promise.all(list(spec.subcommands).map((sub) => command(sub, above)));
  return { ...plain(spec), options: list(spec.options).map(plain), subcommands };
}

// A folder with an index holds one spec for each version of its program.
function specOf(entry) {
  if (!existsSync(`${build}/${entry}/index.js`)) {
    return entry.endsWith(".js") ? entry.slice(0, -3) : undefined;
  }
  const newest = readdirSync(`${build}/${entry}`).filter((file) => /^\d.*\.js$/.test(file)).sort().at(-1);
  return newest && `${entry}/${newest.slice(0, -3)}`;
}

// botocore describes aws better.
for (const spec of readdirSync(build).map(specOf).filter((spec) => spec && spec !== "aws")) {
  writeFileSync(`${out}/${spec.split("/")[0]}.json`, JSON.stringify(await command({ loadSpec: spec }, [])));
}
