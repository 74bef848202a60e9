// Links into the game. One stays in the address for as long as the game holds it, so that a reload opens it
// again, and so does a chat app's "Open in browser".
function pegsLinks() {
  const KEY = "pegs-and-pins:link";
  // A mail filter may have percent-encoded the equals sign, and more than once.
  const OUR_FRAGMENT = /^#(daily$|(daily|challenge|join)(=|%(25)*3D))/i;
  // An invitation may name relays before its code. Any other fragment or query is the host's, and stays.
  const OUR_QUERY = /^\?relay(=|%)/i;
  let held = "";

  // A frame's address is lost when the page around it reloads. Storage may be denied.
  function inTab(method, ...values) {
    try {
      return sessionStorage[method](KEY, ...values);
    } catch {
      return null;
    }
  }

  const inAddress = () => (OUR_FRAGMENT.test(location.hash) ? (OUR_QUERY.test(location.search) ? location.search : "") + location.hash : "");

  function showHeld() {
    if (inAddress() === held) return;
    const [search, hash] = held.split("#");
    const isQueryFree = !location.search || OUR_QUERY.test(location.search);
    try {
      history.replaceState(history.state, "", Object.assign(new URL(location.href), { hash: hash ?? "" }, isQueryFree && { search }));
    } catch {
      // A sandboxed frame may not. The link then opens again on a reload, and resumes its match.
    }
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
    showHeld();
  }

  // An entry of the game's own history may still have a link that it has let go of since.
  addEventListener("popstate", ({ state }) => state && showHeld());
  return { inAddress, newInAddress: () => (held.endsWith(location.hash) ? "" : inAddress()), takeHeld, hold };
}
