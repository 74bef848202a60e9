// Whenever the browser prints, the game lays out sheets, which take the place of the canvas on paper.
function pegsPrinting(send) {
  // The stage keeps its size, since the game may be asked for it while the dialog is open.
  const IN_PLACE = "html, body { height: auto; background: none } #stage { visibility: hidden } #paper { display: block }";
  const paper = Object.assign(document.createElement("div"), { id: "paper", hidden: true });
  addEventListener("beforeprint", () => send(["print"]));
  // In a frame, these keys would print the page around it.
  addEventListener("keydown", (event) => {
    if (top === window || event.key !== "p" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    print();
  });

  return {
    // Python must have returned before it can be asked for the sheets.
    print: () => void setTimeout(() => print()),
    // The page's policy refuses a new style element, but not a sheet that a script builds.
    layOutSheets(body, style) {
      const rules = new CSSStyleSheet({ media: "print" });
      rules.replaceSync(IN_PLACE + style);
      document.adoptedStyleSheets = [rules];
      document.body.appendChild(paper).innerHTML = body;
    },
  };
}
