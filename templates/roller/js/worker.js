/** The whole of the worker. It is started from this function's text, which works under file://. */
async function runPython({ runtime, rules, game }, fail) {
  const unpack = (base64) => {
    // Fetching a data: URL would do this too, but several times more slowly.
    const letters = atob(base64);
    const bytes = new Uint8Array(letters.length);
    for (let place = 0; place < bytes.length; place++) bytes[place] = letters.charCodeAt(place);
    return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip")));
  };
  const wasm = WebAssembly.compile(await unpack(runtime.wasm).arrayBuffer());
  wasm.catch(fail);

  // The loader has no option for taking these two as bytes, and only logs a failure to start.
  self.fetch = async (url) => String(url).endsWith(".zip") && unpack(runtime.library);
  WebAssembly.instantiateStreaming = (_, imports) =>
    wasm
      .then(async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) }))
      .catch(fail);

  globalThis.eval(await unpack(runtime.script).text());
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
  postMessage(null);
}
