// Render the OpenAPI document as a reference page.
import { createElement } from "./dom.js";

/** Return the nodes that describe a schema's type, with links to named schemas. */
function describeType(schema) {
  if (schema.$ref) {
    const name = schema.$ref.split("/").at(-1);
    return [createElement("a", { href: `#${name}` }, name)];
  }
  if (schema.anyOf) return schema.anyOf.flatMap(option => [" or ", ...describeType(option)]).slice(1);
  if (schema.items) return ["list of ", ...describeType(schema.items)];
  const bounds = [["minimum", "≥"], ["maximum", "≤"]].filter(([key]) => key in schema);
  return [[schema.type, ...bounds.map(([key, sign]) => `${sign} ${schema[key]}`)].join(" ")];
}

function renderTable(rows) {
  const renderRow = ([name, ...cells]) => createElement("tr", {},
    createElement("th", { scope: "row" }, name),
    ...cells.map(nodes => createElement("td", {}, ...nodes)));
  return createElement("table", {}, ...rows.map(renderRow));
}

function renderOperation(path, method, operation) {
  const describeBody = body => describeType(body.content["application/json"].schema);
  const rows = Object.entries(operation.responses)
    .map(([status, response]) => [status, describeBody(response), [response.description]]);
  if (operation.requestBody) rows.unshift(["Body", describeBody(operation.requestBody), []]);
  return createElement("section", {},
    createElement("h2", {}, `${method.toUpperCase()} ${path}`),
    createElement("p", {}, operation.description, operation.security ? " Needs the bearer token." : ""),
    renderTable(rows));
}

function renderSchema([name, schema]) {
  const rows = Object.entries(schema.properties).map(([key, property]) => {
    const defaultNote = property.default === undefined ? "" : `Default: ${JSON.stringify(property.default)}.`;
    const note = schema.required?.includes(key) ? "Required." : defaultNote;
    return [key, describeType(property), [`${property.description ?? ""} ${note}`]];
  });
  return createElement("section", { id: name },
    createElement("h2", {}, name),
    createElement("p", { className: "description" }, schema.description ?? ""),
    renderTable(rows));
}

const { info, paths, components } = await (await fetch("openapi.json")).json();
document.querySelector("main").append(
  createElement("p", {}, `${info.summary} Version ${info.version}.`),
  ...Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(entry => renderOperation(path, ...entry))),
  ...Object.entries(components.schemas).map(renderSchema));
