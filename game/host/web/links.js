// Links into the game: the one in the address, and the one that a reload of this tab should open again.
function pegsLinks() {
  const KEY = "pegs-and-pins:link";
  let held = "";

  // Storage may be denied. A reload then leads to the title.
  function inTab(method, ...values) {
    try {
      return sessionStorage[method](KEY, ...values);
    } catch {
      return null;
    }
  }

  function takeFromAddress() {
    const address = new URL(location.href);
    // Another fragment is not ours, and stays. A mail filter may have percent-encoded the equals sign, and more than once.
    if (!/^#(daily$|(challenge|join)(=|%(25)*3D))/i.test(address.hash)) return "";
    // An invitation may name relays before its code. Another query is the host's, and stays.
    const relays = /^\?relay(=|%)/i.test(address.search) ? address.search : "";
    const link = relays + address.hash;
    try {
      history.replaceState(history.state, "", Object.assign(address, { hash: "" }, relays && { search: "" }));
    } catch {
      // A sandboxed frame may not. The link then opens again on a reload, and resumes its match.
    }
    return link;
  }

  // Once only, so that a link that stops the game cannot do so at every reload.
  function takeHeld() {
    const link = inTab("getItem");
    inTab("removeItem");
    return link;
  }

  function hold(link) {
    if (link !== held) inTab(link ? "setItem" : "removeItem", link);
    held = link;
  }

  return { takeFromAddress, takeHeld, hold };
}
