// The local pass is sure of a prompt only when these phrases account for every word of it.
// Each is a regular expression over lower-case text whose punctuation has become spaces.

const THAT = '(?:it|that|this|them|these|those|both|all(?: of (?:it|them))?|them all|everything)';
const THE = '(?:(?:all )?(?:the|this|that|these|those|your|my|our|a|an) )?(?:(?:new|current|staged|latest|draft) )?';
const WORK = `(?:${THAT}|what (?:we|you) have|${THE}(?:changes?|work|fix(?:es)?|files?|state|code|branch|commits?))`;
const PULL_REQUEST = '(?:pr|pull request|mr|merge request)';

/** Says nothing about the work. */
export const COURTESY = [
  'please|pls|plz|thanks|thank you|thx|now|then|and|so|just|also|first',
  '(?:can|could|would|will) (?:you|we)|(?:you|we) (?:can|may)|lets|let us|time to|for me',
  'por favor|gracias|bitte|danke|merci|sil (?:te|vous) pla[iî]t|obrigad[oa]|пожалуйста|спасибо',
];

/** Lets the work go on as it was proposed. */
export const ASSENT = [
  'ye+s+|y|ye[aph]+|yup|sure|ok+(?:ay)?|kk?|alright|all right|of course|absolutely|definitely|correct|exactly',
  'nice|great|good|cool|perfect|fine|awesome|excellent|lgtm|sgtm|(?:that |it )?(?:sounds|looks|is) (?:good|great|fine|right|perfect)(?: to me)?',
  '(?:i )?(?:agreed?|approved?|confirm(?:ed)?)(?: with (?:you|that|your (?:plan|recommendations?|suggestions?)))?|(?:i am |im )?ready',
  'go(?: (?:ahead|on|for it))?|proceed|continue|resume|keep going|carry on|next(?: step)?|(?:try|check) again|retry',
  `(?:do|apply|fix|implement|use|try|finish) ${THAT}|do so|apply|make it so`,
  's[ií]|vale|dale|adelante|contin[uú][ae]r?|sim|pode|oui|vas y|daccord|continuez|ja|weiter|mach (?:das|weiter)|да|давай|продолжай|ок',
  'はい|ええ|お願い(?:いた)?します|(?:続けて|進めて)(?:ください|下さい)?|続き|了解(?:です)?|是的?|好的?|可以|继续|繼續|네|예|응|계속(?:해 ?줘|해)?|진행해 ?줘',
];

/** Picks from options that the last reply offered. */
export const CHOICE = [
  String.raw`(?:(?:do|try|take|use|pick|go with) )?(?:(?:option|number|plan|approach) )?(?:\d{1,2}|[a-z])`,
  '(?:(?:do|try|take|use|pick|go with) )?the (?:first|second|third|last|former|latter)(?: one| option)?',
];

export const COMMIT = [
  `(?:git )?commit(?: ${WORK})?(?: with a (?:good|clear|short|descriptive|suitable) message)?`,
  '(?:make|create|do) (?:a )?(?:new |meaningful )?commits?|コミット(?:して(?:ください|下さい)?)?',
];

export const PUBLISH = [
  `(?:git )?push(?: ${WORK})?(?: up)?(?: to (?:origin|github|gitlab|(?:the )?remote))?`,
  `(?:create|open|make|raise|submit|push) ${THE}${PULL_REQUEST}(?: (?:for|with) ${THAT})?(?: (?:to|against) (?:main|master|develop))?`,
  'プッシュ(?:して(?:ください|下さい)?)?|pr ?を作成して(?:ください|下さい)?',
];

// No cheaper route may take a review, a design or a correction, whatever the rest of the prompt says.

export const REVIEWING = [
  /^(?:(?:ok|okay|now|please|pls|also|can you|could you|lets) )*(?:review|audit|critique)\b/,
  /\b(?:run|do|perform|give me) (?:a|an|another) (?:\w+ ){0,2}(?:review|audit)\b/,
];

export const DESIGNING = [
  /^(?:(?:ok|okay|now|please|pls|also|can you|could you|lets) )*(?:design|redesign|architect|brainstorm)\b/,
  /\bwhat(?:s| is| would be| will be)(?: now)? the best (?:way|approach|move|option|design)\b/,
  /^(?:(?:ok|okay|so) )*(?:how should (?:we|i)|what do you (?:think|recommend|suggest))\b/,
];

/** Says that the last reply was wrong. */
export const CORRECTING = [
  /^(?:(?:no ?){2,}\b|(?:no )+i (?:mean|meant|said)\b|wrong\b)/,
  /^(?:no )*(?:that|this|it|you)(?:s|re| is| are) (?:still )?(?:wrong|incorrect|not (?:right|correct|what i))\b/,
  /^(?:no )*(?:(?:that|this|it) )?(?:still (?:doesnt|does not|fails|failing|broken|not)|didnt work|did not work)\b/,
];

/** At the end of a reply, a sign that "yes" would set off something hard to undo. Its absence shows nothing. */
export const DANGER =
  /\b(?:delet|drop|truncat|wip(?:e|ing)|purg|destroy|migrat|deploy|publish|releas|prod(?:uction)?\b|force|rm -|reset --hard|credential|secret|password|payment|security|irreversib)/i;
