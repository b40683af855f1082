// Takes the place of undici in the bundle. GitHub's libraries import it at once, which costs a sixth of a step's time,
// and need it only behind a proxy. Without one, Node's own fetch does the same.
const load = () => require('./undici-whole.js');

module.exports = {
  fetch: (url, options) => (options?.dispatcher ? load() : globalThis).fetch(url, options),
  get Agent() {
    return load().Agent;
  },
  get ProxyAgent() {
    return load().ProxyAgent;
  },
};
