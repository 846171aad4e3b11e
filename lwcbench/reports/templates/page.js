const byName = new Intl.Collator("en", { numeric: true }).compare;

for (const heading of document.querySelectorAll("th")) {
  heading.addEventListener("click", () => {
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of heading.parentNode.cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");

    const cell = (row) => row.cells[heading.cellIndex].textContent;
    const order = (a, b) => {
      if (heading.classList.contains("text")) return sign * byName(cell(a), cell(b));
      const [x, y] = [parseFloat(cell(a)), parseFloat(cell(b))];
      // A missing figure comes last in either direction.
      return isNaN(x) || isNaN(y) ? isNaN(x) - isNaN(y) : sign * (x - y);
    };
    const body = heading.closest("table").tBodies[0];
    body.append(...[...body.rows].sort(order));
  });
}

const filters = document.forms.filters;
const all = (parent, selector) => [...parent.querySelectorAll(selector)];
const showsRows = (element) => element.querySelector("tbody tr:not([hidden])") !== null;
const fits = (element, key) => ["", element.dataset[key]].includes(filters.elements[key].value);

// A tie goes to the row that came first before any sorting.
const place = new Map(all(document, ".ranking tbody tr").map((row, index) => [row, index]));

function keepBest(ranking) {
  const cost = (row) => Number(row.dataset.cost) || Number.MAX_VALUE;
  const seen = new Set();
  const rows = all(ranking, "tbody tr:not([hidden])");
  for (const row of rows.sort((a, b) => cost(a) - cost(b) || place.get(a) - place.get(b))) {
    row.hidden = seen.has(row.cells[0].textContent);
    seen.add(row.cells[0].textContent);
  }
}

function filter() {
  const { primitive, best } = filters.elements;
  best.disabled = primitive.value !== "";
  for (const section of all(document, "section")) {
    for (const row of all(section, "tbody tr")) {
      row.hidden = !(fits(row, "primitive") && fits(row, "backend"));
    }
    if (best.checked && !best.disabled) all(section, ".ranking").forEach(keepBest);
    for (const block of all(section, ".block")) block.hidden = !showsRows(block);
    for (const plots of all(section, "details[data-primitive]")) {
      plots.hidden = !fits(plots, "primitive");
      plots.open = plots.dataset.primitive === primitive.value;
    }
    const hasOwnPlots = section.querySelector("details[data-primitive][open]") !== null;
    for (const overview of all(section, ".overview")) overview.hidden = hasOwnPlots;
    section.hidden = !(fits(section, "platform") && showsRows(section));
  }
  document.getElementById("nothing").hidden = all(document, "section").some((s) => !s.hidden);
}

filters.addEventListener("change", filter);
// A browser restores the form after this script has run.
addEventListener("pageshow", filter);
filter();
