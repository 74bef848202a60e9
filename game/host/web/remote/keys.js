// The keys of one table: a topic and a cipher from its code, and the player's own signing key.
const Keys = (() => {
  const KIND = 36271;
  const STRETCHING = 300_000;
  const NONCE_BYTES = 12;
  const MOST_CONTENT = 4096;
  const MOST_REMEMBERED = 200;
  const utf8 = (text) => new TextEncoder().encode(text);
  const toBase64 = (bytes) => btoa(String.fromCharCode(...bytes));
  const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const { bytesToHex, hexToBytes } = secp256k1.etc;

  async function idOf({ pubkey, created_at, kind, tags, content }) {
    const whole = JSON.stringify([0, pubkey, created_at, kind, tags, content]);
    return new Uint8Array(await crypto.subtle.digest("SHA-256", utf8(whole)));
  }

  async function make(code, privateKey) {
    const stretching = { name: "PBKDF2", hash: "SHA-256", salt: utf8("pegs-and-pins table"), iterations: STRETCHING };
    const base = await crypto.subtle.importKey("raw", utf8(code), "PBKDF2", false, ["deriveBits"]);
    const stretched = await crypto.subtle.deriveBits(stretching, base, 256);
    const both = new Uint8Array(await crypto.subtle.digest("SHA-512", stretched));
    const topic = bytesToHex(both.subarray(0, 32));
    const cipher = await crypto.subtle.importKey("raw", both.subarray(32), "AES-GCM", false, ["encrypt", "decrypt"]);
    const secret = hexToBytes(privateKey);
    const ownKey = bytesToHex(secp256k1.schnorr.getPublicKey(secret));
    const genuine = new Set();
    // With its author in the cipher, a relay cannot pass a message off as somebody else's.
    const gcm = (iv, author) => ({ name: "AES-GCM", iv, additionalData: utf8(author) });

    function remember(id) {
      if (genuine.size >= MOST_REMEMBERED) genuine.clear();
      genuine.add(id);
    }

    async function wrap(sealed, stamp, expiry) {
      const nonce = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
      const body = new Uint8Array(await crypto.subtle.encrypt(gcm(nonce, ownKey), cipher, fromBase64(sealed)));
      const tags = [["d", topic], ["expiration", String(expiry)]];
      const event = { pubkey: ownKey, created_at: stamp, kind: KIND, tags, content: toBase64([...nonce, ...body]) };
      const id = await idOf(event);
      remember(bytesToHex(id));
      return { ...event, id: bytesToHex(id), sig: bytesToHex(await secp256k1.schnorr.signAsync(id, secret)) };
    }

    // Throws for anything but a message of this table, signed by its author. The cheap checks come first.
    async function unwrap(event) {
      const { pubkey, created_at: stamp, content } = event;
      if (!/^[0-9a-f]{64}$/.test(pubkey) || typeof pubkey !== "string") throw new Error("no author");
      if (!Number.isSafeInteger(stamp) || content.length > MOST_CONTENT) throw new Error("no event");
      const bytes = fromBase64(content);
      const nonce = bytes.subarray(0, NONCE_BYTES);
      const message = await crypto.subtle.decrypt(gcm(nonce, pubkey), cipher, bytes.subarray(NONCE_BYTES));
      const id = await idOf(event);
      if (!genuine.has(bytesToHex(id))) {
        if (!(await secp256k1.schnorr.verifyAsync(hexToBytes(event.sig), id, hexToBytes(pubkey)))) throw new Error("forged");
        remember(bytesToHex(id));
      }
      return [pubkey, stamp, toBase64(new Uint8Array(message))];
    }

    return { ownKey, filter: { kinds: [KIND], "#d": [topic], limit: 20 }, wrap, unwrap };
  }

  return { make };
})();
