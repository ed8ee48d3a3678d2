// Runs the built site's Python under node. Reads {modules, sessions}, and prints every reply.
import { readFileSync, writeFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { gunzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

const [site, stdLibURL] = process.argv.slice(2);
const load = (path) => runInThisContext(readFileSync(`${site}/${path}`, "utf8"));
const { modules, sessions } = JSON.parse(readFileSync(0, "utf8"));

writeFileSync(stdLibURL, gunzipSync(Buffer.from(load("roller/pyodide.js").library, "base64")));
const pyodide = await loadPyodide({ stdLibURL });
for (const [path, source] of Object.entries(load("roller/rules.js"))) {
  pyodide.FS.mkdirTree(`${pyodide.FS.cwd()}/${path.slice(0, path.lastIndexOf("/"))}`);
  pyodide.FS.writeFile(path, source);
}
modules.forEach((name) => pyodide.pyimport(name));

const replies = Object.entries(sessions).map(([game, requests]) => {
  const session = pyodide.pyimport("playaids.roller.session").Session(load(`${game}/roller-data.js`));
  return requests.map((request) => JSON.parse(session.answer(JSON.stringify(request))));
});
console.log(JSON.stringify(replies.flat()));
