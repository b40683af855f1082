const CREDENTIAL_NAME =
  /token(?!s|iz)|secret|passw|credential|auth(?:orization)?$|cookie|(?:^|[_-]|api)key(?:$|[_-])|(?:^|[_-])(?:pat|pass|dsn)$/i;

/** Whether the name of a variable or a flag says that it holds a credential. */
export function namesCredential(name: string): boolean {
  return CREDENTIAL_NAME.test(name);
}

/** The secrets in a variable: all of it if its name says so, or else the password of a URL. */
export function credentialsIn(name: string, value: string): string[] {
  return namesCredential(name)
    ? [value]
    : (value.match(/(?<=:\/\/[^/:@\s]*:)[^/\s]+(?=@)/g) ?? []).flatMap((password) => [value, password]);
}
