/** The whole of the worker. It is started from this function's text, which works under file://. */
async function runPython({ runtime, rules, game }) {
  const unpack = async (base64, type) => {
    const { body } = await download(`data:;base64,${base64}`);
    const headers = { "Content-Type": type };
    return new Response(body.pipeThrough(new DecompressionStream("gzip")), { headers });
  };
  const download = fetch;
  const wasm = unpack(runtime.wasm, "application/wasm").then(WebAssembly.compileStreaming);
  const library = unpack(runtime.library, "application/zip");

  // The loader has no option for taking these two as bytes, and only logs a failure to start.
  self.fetch = () => library;
  const { instantiate } = WebAssembly;
  WebAssembly.instantiateStreaming = (_, imports) =>
    wasm
      .then(async (module) => ({ module, instance: await instantiate(module, imports) }))
      .catch(reportError);

  const script = await unpack(runtime.script, "text/javascript");
  importScripts(URL.createObjectURL(await script.blob()));
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    lockFileContents: runtime.lock,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
  for (const [path, source] of Object.entries(rules)) {
    pyodide.FS.mkdirTree(`${pyodide.FS.cwd()}/${path.slice(0, path.lastIndexOf("/"))}`);
    pyodide.FS.writeFile(path, source);
  }
  const session = pyodide.pyimport("playaids.roller.session").Session(game);
  onmessage = ({ data, ports: [port] }) => {
    try {
      port.postMessage(session.answer(data));
    } catch (error) {
      console.error(error);
      port.postMessage('{"error": "The roller could not do that. Nothing was changed."}');
    }
  };
  postMessage("ready");
}
