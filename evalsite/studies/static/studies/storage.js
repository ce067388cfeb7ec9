// What a page keeps on the device. In another site's frame, a browser that refuses local storage may still allow
// cookies that are partitioned by that site. With neither, nothing outlasts its page.

const COOKIE = "; Path=/f/; Secure; SameSite=None; Partitioned";
const MOST_COOKIE_BYTES = 4000; // in all, since they go along with each request
const YEAR = 365 * 86400;

const jar = () => new Map(document.cookie.split("; ").filter(Boolean).map((pair) => pair.split("=")));

const inCookies = {
  keys: () => [...jar().keys()].map(decodeURIComponent),
  get: (key) => decodeURIComponent(jar().get(encodeURIComponent(key)) ?? "null"),
  remove(key) {
    document.cookie = `${encodeURIComponent(key)}=; Max-Age=0${COOKIE}`;
  },
  set(key, value) {
    this.remove(key);
    const pair = `${encodeURIComponent(key)}=${encodeURIComponent(value)}`;
    if (document.cookie.length + pair.length < MOST_COOKIE_BYTES) document.cookie = `${pair}; Max-Age=${YEAR}${COOKIE}`;
  },
};

const inLocalStorage = {
  keys: () => Object.keys(localStorage),
  get: (key) => localStorage.getItem(key),
  remove: (key) => localStorage.removeItem(key),
  set: (key, value) => localStorage.setItem(key, value),
};

// Storage may be switched off or full.
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

const isFramed = location.pathname.startsWith("/f/");
const store = isFramed && !attempt(inLocalStorage.keys) ? inCookies : inLocalStorage;

export const read = (key) => attempt(() => JSON.parse(store.get(key)));
export const write = (key, value) => attempt(() => store.set(key, JSON.stringify(value)));
export const remove = (key) => attempt(() => store.remove(key));
export const removeWhere = (isUnwanted) => attempt(() => store.keys().filter(isUnwanted).forEach(remove));
