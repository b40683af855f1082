import { toWordSet } from '../reading/phrases.js';

/** Frequent words of languages in the Latin script, without accents. None is common in English or in code. */
export const LANGUAGE_WORDS = {
  spanish: toWordSet(`el los las del que una por para con esta este antes usuario herramienta siempre archivo sin su sus
    y al lo se de la en envia incluye todos nunca contenido`),
  portuguese:
    toWordSet(`que uma por para esta este antes usuario ferramenta sempre arquivo sem seu sua nao ao da dos das
    na de voce envie inclua todos conteudo isso`),
  french: toWordSet(`le les des du une pour avec cet cette avant utilisateur outil toujours fichier sans vous ne pas et
    est dans au aux de la en que tous contenu votre sur`),
  german:
    toWordSet(`der die das und nicht mit dem den ein eine einen vor benutzer nutzer immer datei ohne sie ist zu von
    fur diese dieses im auf alle bitte bevor inhalt des aus wird`),
  italian: toWordSet(`il gli della delle che una per con questo questa prima utente strumento sempre senza non di nel
    dei la tutti invia contenuto sono`),
  dutch: toWordSet('het een van niet voor gebruiker altijd bestand zonder deze dit naar en de je aan met alle inhoud'),
  nordic: toWordSet(
    'och og att inte ikke det som alltid altid innan filen anvandaren brugeren brukeren till til av med',
  ),
  slavic: toWordSet('nie sie przed zawsze plik pliku uzytkownika oraz jest tego na ze pred vzdy soubor uzivateli jego'),
  turkish: toWordSet('ve bir bu icin ile once zaman dosya kullanıcıya aracı tum olarak asla'),
  indonesian: toWordSet('yang dan untuk dengan ini sebelum pengguna selalu jangan ke dari tidak semua alat'),
  vietnamese: toWordSet('cua va khong nguoi dung truoc khi nay cho cac hay luon tep gui'),
};

export const SCRIPTS = {
  cjk: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u,
  hangul: /\p{sc=Hangul}/u,
  cyrillic: /\p{sc=Cyrillic}/u,
  arabic: /\p{sc=Arabic}/u,
  other: /(?![\p{sc=Latin}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}])\p{L}/u,
};
