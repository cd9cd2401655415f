// Runs Python in Pyodide for in_pyodide.py: a line of JSON in, and a line of JSON out.
import process from "node:process";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const [runtime, packages] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
const pyodide = await loadPyodide({ indexURL: runtime, stdout: console.error });
pyodide.mountNodeFS("/packages", packages);
pyodide.runPython("import sys; sys.path.append('/packages')");

for await (const line of createInterface({ input: process.stdin })) {
  const before = process.cpuUsage();
  try {
    const value = pyodide.runPython(JSON.parse(line)) ?? null;
    const { user, system } = process.cpuUsage(before);
    console.log(JSON.stringify({ value, seconds: (user + system) / 1e6 }));
  } catch (error) {
    console.log(JSON.stringify({ error: String(error) }));
  }
}
