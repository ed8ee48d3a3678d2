// Packs Pyodide for the roller. The work is done by Pyodide's own Python, whose bytecode the browser
// needs, and whose zlib gives the same bytes on every machine, as node's does not.
import { cpSync, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";

export async function vendorPyodide(vendor) {
  mkdirSync(`${vendor}/pyodide`, { recursive: true });
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/package", resolve("node_modules/pyodide"));
  pyodide.mountNodeFS("/tools", resolve("tools"));
  pyodide.mountNodeFS("/out", resolve(vendor, "pyodide"));
  pyodide.runPython(pyodide.FS.readFile("/tools/pack_pyodide.py", { encoding: "utf8" }));
  cpSync("tools/licences", `${vendor}/licences`, { recursive: true });
}
