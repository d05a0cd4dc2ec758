// The page "A file".

import { bars, byId, errorLine, fill, make, setOptions, stored } from "./dom.js";
import { badges, isHarmful, marked, ruleNote, spansOf } from "./record.js";
import { ask, newest, pause } from "./server.js";
import { labelName, number, percent, say, taskName } from "./wording.js";

const [POLL, RETRY] = [300, 1000]; // milliseconds
const READING_OPTIONS = ["column", "sheet", "header_row", "encoding"];

export function filePage(models, limits) {
  const [form, only] = ["upload", "only"].map(byId);
  const keptId = stored("sessionStorage", "job");
  const [nextJobSignal, nextRowsSignal] = [newest(), newest()];
  const megabytes = () => number(limits.upload / 1e6);
  let file = null;
  let job = null; // the server's status, or one of our own before there is any: { name, state: "sending", sent }
  let page = { total: 0, rows: [] };

  const tasks = () => models.find(({ name }) => name === job.model).tasks;
  const labellingTasks = () => tasks().filter(({ kind }) => kind !== "spans");

  function stateLine() {
    const figures = { done: number(job.done), total: number(job.total), flagged: number(job.flagged), column: job.column };
    if (job.state === "sending") return say("sending", { share: percent(job.sent) });
    if (job.state === "running") return say(job.total === null ? "reading" : "labelling", figures);
    if (job.state === "failed") return say(job.choice ? `pick_${job.choice.option}` : "failed");
    return say(job.state === "done" && !job.total ? "noData" : job.state, figures);
  }

  function choices({ option, values }) {
    const pick = (name) => {
      form.elements[option].value = name;
      send();
    };
    const button = ([name, cells]) =>
      make("button", { type: "button", onclick: () => pick(name) },
        make("strong", {}, name),
        cells.map((cell) => make("span.note", {}, cell)));
    return make("div.choices", {}, Object.entries(values).map(button));
  }

  function counts(task) {
    const row = (label) => {
      const count = job.counts[task.name][label];
      return { name: labelName(label), share: count / job.done, text: number(count), alarm: isHarmful(task, label) };
    };
    return make("section", {}, make("h3", {}, taskName(task.name)), bars(task.labels.map(row)));
  }

  function drawJob() {
    byId("job").hidden = !job;
    byId("worst").hidden = job?.state !== "done" || !job.total;
    byId("again").hidden = !file;
    if (!job) return;
    const busy = !["done", "failed"].includes(job.state);
    const share = job.state === "sending" ? job.sent : job.done / job.total;
    fill(byId("job-name"), job.name);
    fill(byId("job-state"), stateLine());
    fill(byId("forget"), say(busy ? "cancel" : "forget"));
    byId("download").hidden = job.state !== "done";
    byId("progress").hidden = !busy;
    if (Number.isFinite(share)) byId("progress").value = share;
    else byId("progress").removeAttribute("value");
    fill(byId("job-details"),
      job.choice && file ? choices(job.choice) : job.error && errorLine(job.error),
      job.notes?.map((note) => make("p.note", { lang: "en" }, note)),
      job.state !== "failed" && job.done > 0 && make("div.counts", {}, labellingTasks().map(counts)));
  }

  function drawFilters() {
    const option = (value, name, count) => [value, `${name} (${number(count)})`];
    const byLabel = labellingTasks().flatMap(({ name, labels }) =>
      labels.map((label) => option(`${name}:${label}`, `${taskName(name)}: ${labelName(label)}`, job.counts[name][label])));
    setOptions(only, [option("", say("allRows"), job.total), option("flagged", say("flagged"), job.flagged), ...byLabel]);
  }

  function drawRows() {
    const item = ({ row, text, harm, record }) =>
      make("li", {},
        marked(text, spansOf(record, tasks())),
        make("div.chips", {},
          labellingTasks().map((task) => badges(record, task, { alone: true })),
          make("span.note", {}, say("rowFacts", { row: number(row), harm: percent(harm) }))),
        ruleNote(record));
    fill(byId("rows"), page.rows.map(item));
    fill(byId("rows-shown"), say("rowsShown", { shown: number(page.rows.length), total: number(page.total) }));
    byId("more").hidden = page.rows.length >= page.total;
  }

  /** Run `action`, and show its failure unless something newer took over. */
  async function attempt(signal, action) {
    try {
      await action(signal);
    } catch (error) {
      if (signal?.aborted || !job) return;
      const usable = job.state === "done" && error.status !== 404;
      job = { ...job, state: usable ? "done" : "failed", error: error.message };
      drawJob();
    }
  }

  const loadRows = (kept) =>
    attempt(nextRowsSignal(), async (signal) => {
      const query = new URLSearchParams({ only: only.value, offset: kept.length });
      const { total, rows } = await ask(`jobs/${job.id}/rows?${query}`, { signal });
      page = { total, rows: [...kept, ...rows] };
      drawRows();
    });

  /** The status of a job. It goes on while the server is out of reach, so only a refusal is final. */
  async function statusOf(id, signal) {
    for (;;) {
      try {
        return await ask(`jobs/${id}`, { signal });
      } catch (error) {
        if (signal.aborted || (error.status >= 400 && error.status < 500 && ![408, 429].includes(error.status))) throw error;
        if (job) job = { ...job, error: say("askingAgain") };
        drawJob();
        await pause(RETRY);
      }
    }
  }

  async function follow(status, signal) {
    keptId.set(status.id);
    job = status;
    while (["waiting", "running"].includes(job.state)) {
      drawJob();
      await pause(POLL);
      job = await statusOf(status.id, signal);
    }
    drawJob();
    if (job.state === "done" && job.total) {
      drawFilters();
      await loadRows([]);
    }
    if (job?.error && !job.choice && /“\w+”/.test(job.error)) byId("options").open = true;
    byId("job").querySelector(".choices button")?.focus();
  }

  /** Stop following the job, and have the server delete it. Returns the signal for whatever comes next. */
  function forget() {
    if (job?.id) ask(`jobs/${job.id}`, { method: "DELETE" }).catch(() => {}); // it may have expired already
    keptId.set(null);
    nextRowsSignal();
    [job, page, only.value] = [null, { total: 0, rows: [] }, ""];
    drawRows();
    return nextJobSignal();
  }

  const send = () =>
    attempt(forget(), async (signal) => {
      job = { name: file.name, state: "sending", sent: 0 };
      drawJob();
      if (file.size > limits.upload) throw new Error(say("tooLarge", { megabytes: megabytes() }));
      if (!limits.formats.some((extension) => file.name.toLowerCase().endsWith(extension))) {
        throw new Error(say("wrongFormat", { formats: limits.formats.join(", ") }));
      }
      await file.slice(0, 1).arrayBuffer().catch(() => Promise.reject(new Error(say("unreadable"))));
      const fields = new FormData(form);
      fields.append("file", file);
      const onUpload = (sent) => {
        job = { ...job, sent };
        drawJob();
      };
      await follow(await ask("jobs", { method: "POST", form: fields, signal, onUpload }), signal);
    });

  function take([first]) {
    if (!first) return;
    // What was said about one file would misread the next, unless the user has the options in sight.
    if (!byId("options").open) for (const name of READING_OPTIONS) form.elements[name].value = "";
    file = first;
    byId("file").value = ""; // so that the same file can be chosen again
    send();
  }

  byId("file").accept = limits.formats.join(",");
  byId("file").onchange = (event) => take(event.target.files);
  form.onsubmit = (event) => {
    event.preventDefault();
    if (file) send();
  };
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      byId("drop").classList.toggle("over", type === "dragover");
      if (type !== "drop") return;
      location.hash = "file";
      take(event.dataTransfer.files);
    });
  }
  only.onchange = () => loadRows([]);
  byId("more").onclick = () => loadRows(page.rows);
  byId("forget").onclick = () => {
    forget();
    drawJob();
    byId("file").focus();
  };
  byId("download").onclick = () =>
    attempt(null, async () => {
      const download = job.result_name;
      const href = URL.createObjectURL(await ask(`jobs/${job.id}/result`, { type: "blob" }));
      make("a", { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    });

  if (keptId.get()) {
    attempt(nextJobSignal(), async (signal) => follow(await statusOf(keptId.get(), signal), signal));
  }

  return function draw() {
    const formats = limits.formats.map((extension) => [extension.slice(1), extension]);
    setOptions(form.elements.model, models.map(({ name }) => [name, name]));
    setOptions(form.elements.format, [["", say("sameFormat")], ...formats]);
    for (const name of READING_OPTIONS) form.elements[name].placeholder = say("automatic");
    fill(byId("drop-note"), say("dropNote", { megabytes: megabytes(), minutes: number(limits.keep / 60) }));
    drawJob();
    if (job?.state === "done" && job.total) {
      drawFilters();
      drawRows();
    }
  };
}
