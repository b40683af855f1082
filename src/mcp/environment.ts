/** What MCP clients pass to a server by default. */
const CLIENT_DEFAULTS =
  process.platform === 'win32'
    ? /^(?:APPDATA|COMSPEC|HOME(?:DRIVE|PATH)|LOCALAPPDATA|PATH(?:EXT)?|PROCESSOR_ARCHITECTURE|PROGRAM(?:DATA|FILES|FILES\(X86\)|W6432)|SYSTEM(?:DRIVE|ROOT)|TEMP|USER(?:NAME|PROFILE)|WINDIR)$/i
    : /^(?:HOME|LOGNAME|PATH|SHELL|TERM|USER)$/;
const PROXIES = /^(?:https?|all|no)_proxy$|^NODE_USE_ENV_PROXY$/i;
const CERTIFICATES =
  /^(?:NODE_EXTRA_CA_CERTS|SSL_CERT_(?:FILE|DIR)|(?:REQUESTS|CURL)_CA_BUNDLE|PIP_CERT|npm_config_cafile)$/i;
const PACKAGE_CACHES =
  /^(?:npm_config_(?:cache|registry)|XDG_CACHE_HOME|(?:UV|PIP)_(?:CACHE_DIR|INDEX_URL)|UV_(?:DEFAULT_INDEX|PYTHON_INSTALL_DIR)|YARN_CACHE_FOLDER|COREPACK_HOME|GO(?:MODCACHE|CACHE|PATH|PROXY)|(?:CARGO|RUSTUP)_HOME)$/i;

/** The variables that a booted server inherits. Few, so that a laptop and CI agree and a job's token stays out. */
export function minimalEnvironment(): NodeJS.ProcessEnv {
  const passed = [CLIENT_DEFAULTS, PROXIES, CERTIFICATES, PACKAGE_CACHES];
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => passed.some((names) => names.test(name))));
}
