// Starts Python in a worker, and says so when it cannot.

const PATIENCE_MS = 15000;
const NEEDS = ["WebAssembly", "Worker", "DecompressionStream"];

const loadScript = (src) =>
  new Promise((onload, reject) => {
    const onerror = () => reject(new Error("one of its files is missing or could not be fetched"));
    document.head.append(el("script", { src, onload, onerror }));
  });

async function loadFiles() {
  const lacking = NEEDS.find((name) => !globalThis[name]);
  if (lacking) throw new Error(`this browser lacks ${lacking}, or has it switched off`);
  await Promise.all([...document.querySelectorAll("link[data-python]")].map((link) => loadScript(link.href)));
  return { runtime: globalThis.PYODIDE, rules: globalThis.RULES, game: globalThis.GAME };
}

const files = loadFiles();

/** Resolves, once Python is ready, to a function that takes a request and promises its reply. */
async function startPython() {
  const data = await files;
  const source = `const fail = (error) => postMessage(String(error));
    onmessage = ({ data }) => (${runPython})(data, fail).catch(fail);`;
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  await new Promise((resolve, reject) => {
    const fail = (cause) => reject(new Error("this browser could not start its WebAssembly", { cause }));
    worker.onmessage = ({ data: fault }) => (fault ? fail(fault) : resolve());
    worker.onerror = fail;
    worker.postMessage(data);
  });
  return (request) =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => {
        port1.close();
        resolve(JSON.parse(data));
      };
      worker.postMessage(JSON.stringify(request), [port2]);
    });
}

function sayStuck(reason) {
  $("stuck-reason").textContent = reason;
  $("stuck").hidden = false;
}

const python = startPython();
const impatience = setTimeout(
  () => sayStuck("The roller is slow to start, and is still trying. Its first load is about 4 MB."),
  PATIENCE_MS,
);
python
  .then(
    () => ($("stuck").hidden = true),
    (error) => {
      console.error(error, error.cause);
      sayStuck(`The roller cannot run: ${error.message}.`);
      $("roller").hidden = true;
    },
  )
  .finally(() => clearTimeout(impatience));
