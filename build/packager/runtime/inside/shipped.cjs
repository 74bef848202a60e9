// Starts Python from the files that we ship, and runs a script's check(settings).
const { Python, read, parts, perform } = require("./job.cjs");
const { openWindow } = require("./window.cjs");

perform(async ({ roles, check }) => {
  const pyodide = await Python.start(parts(roles), () => Promise.reject(new Error("The snapshot cannot be restored.")));
  pyodide.canvas.setCanvas2D(openWindow());
  pyodide.runPython(read("script.py").toString());
  return JSON.parse(pyodide.globals.get("check")(JSON.stringify(check)));
});
