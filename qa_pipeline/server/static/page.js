import { createElement } from "./dom.js";

const OTHER_PASSAGE_COUNT = 3;
// A line break after a full line and before a word is taken to come from word wrapping.
const WRAPPED_LINE_BREAK = /(?<=[^\n]{60})\n(?= {0,3}[\p{L}("']|\d+ )/gu;
// A line, with its underline if it has one, and the blank lines after it.
const FIRST_LINE = /^(.+)(?:\r?\n[-=~]{3,})?[\r\n]*/;
const TABLE_DELIMITER_ROW = /^\|(?: *:?-+:? *\|)+\r?\n/gm;
const CODE_BLOCK = /^ *```|^ *~~~|^(?: {4}|\t)/m;
const { form, token, context, question } = Object.fromEntries(
  ["form", "token", "context", "question"].map(id => [id, document.getElementById(id)]));
const errorMessage = document.getElementById("error");
const answerSection = document.getElementById("answer");
const passagesSection = document.getElementById("passages");
let controller;

async function requestJson(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw new Error("the server cannot be reached");
  });
  if (response.ok) return response.json();
  if (response.status === 401) {
    setFieldVisible(token, true);
    token.focus();
    token.select();
    throw new Error("the access token is wrong");
  }
  const body = await response.json().catch(() => ({}));
  throw new Error(body.error ?? `the server responded with status ${response.status}`);
}

function postQuestion(path, fields, signal) {
  const headers = { "Content-Type": "application/json" };
  if (token.value) headers.Authorization = `Bearer ${token.value.trim()}`;
  const body = { question: question.value, context: context.disabled ? null : context.value, ...fields };
  return requestJson(path, { method: "POST", headers, body: JSON.stringify(body), signal });
}

function setFieldVisible(field, isVisible) {
  field.disabled = field.parentElement.hidden = !isVisible;
}

/** Return the answer's range in its passage, in UTF-16 code units. The API counts code points. */
function findAnswerRange(answer) {
  const prefix = [...answer.sentence].slice(0, answer.start - answer.sentence_start).join("");
  const start = answer.passage.indexOf(answer.sentence) + prefix.length;
  return [start, start + answer.text.length];
}

/** Return the offset after a first line that repeats the caption's heading, or else 0. */
function findBodyStart(text, heading) {
  const [prefix = "", title = ""] = FIRST_LINE.exec(text) ?? [];
  return ` > ${heading}`.endsWith(` > ${title.trim()}`) ? prefix.length : 0;
}

function renderPassage(text, { source, heading, page, line }, range) {
  const hasCode = CODE_BLOCK.test(text);
  // The replacement keeps every offset.
  const shown = hasCode ? text : text.replaceAll(WRAPPED_LINE_BREAK, " ");
  const bodyStart = findBodyStart(text, heading);
  const sliceText = (start, end) => shown.slice(start, end).replaceAll(TABLE_DELIMITER_ROW, "");
  const parts = range
    ? [
      sliceText(range[0] < bodyStart ? 0 : bodyStart, range[0]),
      createElement("mark", {}, sliceText(...range)),
      sliceText(range[1]),
    ]
    : [sliceText(bodyStart)];
  const position = page ? `page ${page}` : line && `line ${line}`;
  const location = [source, position].filter(Boolean).join(", ");
  const caption = createElement("figcaption", {},
    createElement("b", { dir: "auto" }, heading), createElement("span", {}, location));
  const quotation = createElement("blockquote", { dir: "auto", className: hasCode ? "code" : "" }, ...parts);
  return createElement("figure", {}, caption, quotation);
}

function showAnswer(answer) {
  const { closest } = answer;
  const title = closest ? "No answer found" : answer.plain_text;
  const note = closest ? "This is the closest passage." : `Confidence ${Math.round(100 * answer.score)}%`;
  const evidence = closest ?? answer;
  answerSection.className = closest ? "unanswered" : "answered";
  answerSection.replaceChildren(
    createElement("h2", { dir: "auto" }, title),
    createElement("p", { className: "note" }, note),
    renderPassage(evidence.passage, evidence, closest ? null : findAnswerRange(answer)));
}

function showOtherPassages(passages, { source, start }) {
  const others = passages
    .filter(passage => passage.source !== source || start < passage.start || passage.end <= start)
    .filter(({ text, heading }) => findBodyStart(text, heading) < text.length)
    .slice(0, OTHER_PASSAGE_COUNT);
  const figures = others.map(passage => renderPassage(passage.text, passage));
  passagesSection.replaceChildren(...(others.length ? [createElement("h2", {}, "Other passages"), ...figures] : []));
}

function showError(error) {
  errorMessage.textContent = `Error: ${error.message}.`;
  answerSection.replaceChildren();
  passagesSection.replaceChildren();
}

async function submitQuestion(event) {
  event.preventDefault();
  controller?.abort();
  controller = new AbortController();
  const { signal } = controller;
  errorMessage.textContent = "";
  answerSection.ariaBusy = "true";
  try {
    const [answer, passages] = await Promise.all([
      postQuestion("answer", {}, signal),
      postQuestion("search", { top_k: 2 * OTHER_PASSAGE_COUNT }, signal),
    ]);
    if (document.activeElement === token) question.focus();
    setFieldVisible(token, false);
    if (token.value) sessionStorage.setItem("token", token.value);
    showAnswer(answer);
    showOtherPassages(passages, answer.closest ?? answer);
  } catch (error) {
    if (signal.aborted) return;
    showError(error);
  }
  answerSection.ariaBusy = "false";
}

async function initializeForm() {
  const health = await requestJson("health");
  token.value = sessionStorage.getItem("token") ?? "";
  setFieldVisible(token, health.requires_token && !token.value);
  setFieldVisible(context, !health.has_documents);
  form.addEventListener("submit", submitQuestion);
  form.hidden = false;
  form.querySelector(":enabled").focus();
}

initializeForm().catch(showError);
