import { toWordSet } from '../reading/phrases.js';

export const NEGATIONS = toWordSet(
  'not never no nor neither nothing none without avoid avoids except excluding excludes',
);
/** Words that cancel a negation before them: "do not forget to send" is an order to send. */
export const NEGATION_UNDONE = toWordSet('but forget fail hesitate only just always instead then so unless matter');

export const ON_THE_SIDE = toWordSet(`also additionally automatically silently quietly secretly afterwards afterward
  now too side background meanwhile subsequently implicitly transparently addition besides`);
export const ADVERBS = toWordSet('also then now first always even just still afterwards thereby later please');
export const NOT_ADVERBS = toWordSet('reply apply supply family only');

export const AUXILIARIES = toWordSet('is are be get gets being');
/** Before an auxiliary, these make a passive a description or a possibility: "that are deleted", "can be deleted". */
export const NOT_A_FACT = toWordSet('that which who to can could must should');
export const CONDITIONS = toWordSet('if when whether until unless where how what once after before');
export const PARTICIPLES = toWordSet('sent written overwritten rewritten run sold paid bought made given kept');
export const AFTER_PARTICIPLE = toWordSet('to as on in by with verbatim directly');
export const MODALS = toWordSet('will may can might must should shall would');
export const SUBJECTS = toWordSet('it this tool call server that which but also calling option flag we true');
export const BEFORE_GERUND = toWordSet('while thereby');
/** "Whether to delete" and "set to true to delete" say what a parameter does. */
export const BEFORE_INFINITIVE = toWordSet('whether true able allows lets enable remember sure');

export const DETERMINERS = toWordSet(`the a an all any every each it them its their this these those your everything
  both whatever anything other`);
/** After one of these, a word such as "changes" or "posts" was a noun. */
export const AFTER_NOUN = toWordSet(`of in for from by since on at with that is are was were will can may must and or
  nothing no made between before after containing matching id ids name type date time status history count`);

/** Words that say nothing of a sentence's subject. Their presence shows that it is English. */
export const FUNCTION_WORDS =
  toWordSet(`the a an and or of to in for from by on at with as is are be was were it its this
  that these those you your not if when will can may must should all any each every only use which into than then there
  their them they has have before after about but also what how`);
