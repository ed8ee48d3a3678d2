// Last of all, once every drawer is in place.

const PATIENCE_MS = 15000;

function sayStuck(reason) {
  $("stuck-reason").textContent = reason;
  $("stuck").hidden = false;
}

const impatience = setTimeout(
  () => sayStuck("The roller is slow to start, and is still trying. Its first load is about 4 MB."),
  PATIENCE_MS,
);
python
  .then(
    () => ($("stuck").hidden = true),
    (error) => {
      sayStuck(`The roller cannot run: ${error.message}.`);
      $("roller").hidden = true;
    },
  )
  .finally(() => clearTimeout(impatience));

// The site waits for this before it saves itself for offline use, which would slow the first roll.
globalThis.pageReady = act("look").then(() => queue);
openLink();
addEventListener("hashchange", openLink);
