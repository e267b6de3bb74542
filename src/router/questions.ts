import { isAway } from '../conversation/caches';
import { homeWritesUsd } from '../conversation/estimate';
import { labelOf } from '../pricing/model-id';
import { modelWords, namesOf, type Target } from '../pricing/models';
import type { Ttl } from '../pricing/tokens';
import { type Rating, workWords } from '../rater/rating';
import { dollars } from '../text/format';
import { calibrated, type Facts, isOnLight, priceOption, type Way } from './choose';
import type { Asked } from './consent';
import { isStrong } from './floor';

/** `lives` are those that the cache may have. Only a reply shows which it is. */
type Asking = Facts & { lives: readonly Ttl[] };

const nameOf = ({ target }: Way) => modelWords({ ...namesOf(target), model: target.model.key });

/** The estimates leave out the writes to the home cache, which every route pays. A price that the user reads has them, and a stay's beside it. */
function wholePrice(facts: Facts, rated: Rating, { kind, target }: Way) {
  const [{ situation }, rating] = [facts, calibrated(facts, rated)];
  const { usd, sparedUsd } = priceOption(facts, kind, target, rating);
  const writesUsd = homeWritesUsd(situation, rating.steps);
  if (kind === 'hand-off') return { usd: usd + writesUsd - sparedUsd, laterUsd: 0 };
  const laterUsd = isAway(situation.home, target) ? writesUsd : 0;
  return { usd: isOnLight(situation.home, { kind, target }) ? usd : usd + writesUsd, laterUsd };
}

/** `no` is the best way that needs no question. Each price is a range while the cache may have either life. */
function bothPrices({ lives, ...facts }: Asking, rating: Rating, yes: Way, no: Way) {
  const home = labelOf(facts.situation.home.model.key);
  const [there, here] = [yes, no].map((way) => {
    const prices = lives.map((ttl) => wholePrice({ ...facts, situation: { ...facts.situation, ttl } }, rating, way));
    const range = (part: 'usd' | 'laterUsd') =>
      [
        ...new Set(
          prices
            .map((price) => price[part])
            .sort((a, b) => a - b)
            .map(dollars),
        ),
      ].join(' to ');
    const where = way.kind === 'hand-off' ? `With a helper on ${labelOf(way.target.model.key)}` : `On ${nameOf(way)}`;
    const later = prices.some(({ laterUsd }) => laterUsd > 0)
      ? isOnLight(facts.situation.home, way)
        ? `, and ${range('laterUsd')} more if the conversation returns to ${home}`
        : `, of which ${range('laterUsd')} comes with the next turn on ${home}`
      : '';
    return `${where}: about ${range('usd')}${later}.`;
  });
  return { facts: `${there} ${here} Both include the cache writes.`, otherwise: `it runs on ${nameOf(no)}` };
}

/** A question that stands outlasts the first reply, and then has the prices of the one life that the rest of the band goes by. */
function toKeep(facts: Asking, rating: Rating, yes: Way, no: Way, work: string) {
  const under = (lives: readonly Ttl[]) =>
    `It came up for ${work}. ${bothPrices({ ...facts, lives }, rating, yes, no).facts}`;
  const lifeOr = (ttl: Ttl) => (facts.lives.length > 1 ? [ttl] : facts.lives);
  return { either: under(facts.lives), '5m': under(lifeOr('5m')), '1h': under(lifeOr('1h')) };
}

export function routeQuestion(facts: Asking, rating: Rating, yes: Way, no: Way): Asked {
  const { home, isHelper } = facts.situation;
  const prices = bothPrices(facts, rating, yes, no);
  const told = {
    ...prices,
    facts: `${isHelper ? "A subagent's task" : 'This'} looks like ${workWords(rating)}. ${prices.facts}`,
  };
  if (yes.kind === 'lowered')
    return {
      ...told,
      asks: `Run it at ${yes.target.effort} effort?`,
      yes: 'Yes, lower it',
      no: `No, keep ${home.effort}`,
    };
  const there = labelOf(yes.target.model.key);
  return {
    ...told,
    asks:
      yes.kind === 'hand-off'
        ? `Hand it to a helper on ${there}, which takes longer?`
        : `Run ${isHelper ? 'it' : 'this turn'} on ${there}?`,
    yes: `Yes, use ${there}`,
    no: `No, stay on ${labelOf(home.model.key)}`,
    isFirst: yes.kind !== 'stronger' && isStrong(home),
    factsToKeep: toKeep(facts, rating, yes, no, workWords(rating)),
  };
}

export function researchQuestion(facts: Asking, rating: Rating, reader: Target, no: Way): Asked {
  const yes: Way = { kind: 'hand-off', target: reader };
  const prices = bothPrices(facts, rating, yes, no);
  return {
    ...prices,
    facts: `This looks like research. ${prices.facts}`,
    asks: `Have subagents on ${labelOf(reader.model.key)} do the reading?`,
    yes: 'Yes, use subagents',
    no: 'No, read it here',
    isFirst: isStrong(facts.situation.home),
    factsToKeep: toKeep(facts, rating, yes, no, 'research'),
  };
}
