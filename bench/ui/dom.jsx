// react-dom in a browser. It posts each answer to the benchmark, whose reply is the next step.
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { makeTable } from "./table";

const { Table, run } = makeTable(
  ({ children }) => <div className="table">{children}</div>,
  ({ item }) => (
    <div className="row">
      <div className="id">{item.id}</div>
      <div className="label">{item.label}</div>
      <div className="price">{item.price}</div>
    </div>
  ),
);

await document.fonts.load("14px Go");
const root = document.getElementById("root");
flushSync(() => createRoot(root).render(<Table />));

for (let answer = {}; ; ) {
  const step = await (await fetch("/step", { method: "POST", body: JSON.stringify(answer) })).json();
  const start = performance.now();
  flushSync(() => run(step));
  const height = (root.firstChild ?? root).scrollHeight; // forces style and layout
  const ms = performance.now() - start;
  const first = [...(root.querySelector(".row")?.children ?? [])];
  answer = { ms, height, texts: first.map((cell) => cell.textContent), widths: first.map((cell) => cell.offsetWidth) };
  // The browser paints now, and not while the other side is being timed.
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, 20)));
}
