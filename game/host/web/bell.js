// Calls a player who is looking elsewhere: by the page's title and icon, and by a notification.
function pegsBell(readFile, send) {
  const NAME = document.title;
  const TAG = "pegs-and-pins";
  const icon = document.querySelector("link[rel=icon]");
  const usual = icon.href;
  let shown = async () => [];

  // A phone shows only a service worker's notifications, and the single file has no worker.
  async function notify(body) {
    const worker = await navigator.serviceWorker?.getRegistration().catch(() => null);
    const options = { body, tag: TAG, icon: usual };
    if (worker?.active) {
      shown = () => worker.getNotifications({ tag: TAG });
      return worker.showNotification(NAME, options);
    }
    const notification = Object.assign(new Notification(NAME, options), { onclick: () => focus() });
    shown = async () => [notification];
  }

  return {
    isHidden: () => document.hidden,
    showCall(text, picture) {
      document.title = text ? `● ${text} – ${NAME}` : NAME;
      icon.href = text ? `data:image/svg+xml,${encodeURIComponent(new TextDecoder().decode(readFile(picture)))}` : usual;
      if (!text) shown().then((all) => all.forEach((each) => each.close()), () => {});
    },
    notify: (text) => void notify(text).catch(() => {}),
    mayNotify: () => globalThis.Notification?.permission === "granted",
    askToNotify: (request) =>
      void (async () => Notification.requestPermission())().catch(() => "").then((answer) => send(["answer", request, answer === "granted"])),
  };
}
