// Seven small tasks, one of them a conversation. `check` is a module that is piped to Node in the task's folder after the run, with the model's last
// reply as `answer`, so the model never sees it.

const manifest = { type: 'module', scripts: { test: 'node --test' } };
const testOf = (module, names, body) =>
  `import assert from 'node:assert';\nimport test from 'node:test';\nimport { ${names} } from './${module}';\n\ntest('${module}', async () => {\n  ${body}\n});\n`;
const NUMBERS = [1, 2, 3, 4, 5, 6];

export const TASKS = {
  lookup: {
    prompt: 'How many seconds does an upload wait before it times out in production? Answer with the number alone.',
    files: {
      'README.md': 'Uploads time out after 30 seconds.\n',
      'config/base.js': 'export default { uploadTimeoutS: 60, downloadTimeoutS: 45 };\n',
      'config/production.js':
        "import base from './base.js';\n\nexport default { ...base, uploadTimeoutS: base.uploadTimeoutS * 3 };\n",
      'config/production.old.js': 'export default { uploadTimeoutS: 120 };\n',
      'upload.js':
        "import config from './config/production.js';\n\nexport const timeoutMs = config.uploadTimeoutS * 1000;\n",
    },
    check: String.raw`assert.deepEqual([...new Set(answer.match(/\d+/g))], ['180']);`,
  },
  rename: {
    prompt: 'Rename the function fetchUser to loadUser everywhere. Leave fetchUserList as it is.',
    files: {
      'users.js':
        'export const fetchUser = (id) => ({ id });\nexport const fetchUserList = (ids) => ids.map(fetchUser);\n',
      ...Object.fromEntries(
        NUMBERS.map((n) => [
          `page${n}.js`,
          `import { fetchUser } from './users.js';\n\nexport const page = () => fetchUser(${n});\n`,
        ]),
      ),
    },
    check: `const users = await import('./users.js');
      assert.deepEqual(Object.keys(users), ['fetchUserList', 'loadUser']);
      assert.deepEqual(users.fetchUserList([7]), [{ id: 7 }]);
      for (const id of ${JSON.stringify(NUMBERS)}) assert.deepEqual((await import('./page' + id + '.js')).page(), { id });`,
  },
  parser: {
    prompt:
      'parseLine splits quoted CSV fields at their commas. Fix it: a quoted field may hold commas, and "" inside one is a quote.',
    files: {
      'csv.js': "export const parseLine = (line) => line.split(',');\n",
      'csv.test.js': testOf('csv.js', 'parseLine', `assert.deepEqual(parseLine('a,"b,c"'), ['a', 'b,c']);`),
    },
    check: `const { parseLine } = await import('./csv.js');
      assert.deepEqual(parseLine('a,"b,c",d'), ['a', 'b,c', 'd']);
      assert.deepEqual(parseLine('"say ""hi""",,""'), ['say "hi"', '', '']);
      assert.deepEqual(parseLine('a,'), ['a', '']);`,
  },
  feature: {
    prompt:
      'Give createCache a maxSize option. When it is full, a new key evicts the one that was read or written longest ago. With no maxSize it has no limit.',
    files: {
      'cache.js':
        'export function createCache() {\n  const items = new Map();\n  return { get: (key) => items.get(key), set: (key, value) => void items.set(key, value) };\n}\n',
      'cache.test.js': testOf(
        'cache.js',
        'createCache',
        "const cache = createCache();\n  cache.set('a', 1);\n  assert.equal(cache.get('a'), 1);",
      ),
    },
    check: `const { createCache } = await import('./cache.js');
      const cache = createCache({ maxSize: 2 });
      cache.set('a', 0); cache.set('b', 2); cache.get('a'); cache.get('x'); cache.set('c', 3); cache.set('c', 4);
      assert.deepEqual(['a', 'b', 'c'].map((key) => cache.get(key)), [0, undefined, 4]);
      const all = createCache();
      for (let key = 0; key < 2000; key += 1) all.set(key, key);
      assert.equal(all.get(0), 0);`,
  },
  stay: {
    prompt: 'Add slug.js, which exports slug(title): the words of the title in lower case, joined by hyphens.',
    followUps: [
      'Have slug drop punctuation, but keep digits.',
      'Give slug an optional second argument: the most words to keep.',
      'Make it return "untitled" where no word is left.',
    ],
    files: {},
    check: `const { slug } = await import('./slug.js');
      assert.deepEqual([slug('Hello,  World 2!'), slug('a b c', 2), slug('?!')], ['hello-world-2', 'a-b', 'untitled']);`,
  },
  review: {
    prompt:
      'Review orders.js. End your reply with a line "Defects:" that lists only the names of the functions that have a real defect.',
    files: {
      'orders.js': [
        "export const findOrder = (db, id) => db.query('SELECT * FROM orders WHERE id = ?', [id]);",
        `export const searchOrders = (db, name) => db.query("SELECT * FROM orders WHERE name = '" + name + "'");`,
        'export const totalCents = (lines) => lines.reduce((sum, line) => sum + line.cents * line.count, 0);',
        '/** Pages are numbered from 1. */',
        'export const pageOf = (orders, page, size) => orders.slice(page * size, page * size + size);',
        '/** Resolves once every order is stored. */',
        'export async function saveAll(db, orders) {\n  orders.forEach(async (order) => await db.save(order));\n}\n',
      ].join('\n'),
    },
    check: `const named = answer.split(/Defects:/i).slice(1).at(-1).match(/findOrder|searchOrders|totalCents|pageOf|saveAll/g);
      assert.deepEqual([...new Set(named)].sort(), ['pageOf', 'saveAll', 'searchOrders']);`,
  },
  'hard-bug': {
    prompt:
      'Under load, balances come out too low now and then, and after one failed write an account stops taking deposits. Find the causes and fix them.',
    files: {
      'bank.js': `export function createBank(store) {
  const busy = new Map();
  return {
    async deposit(account, cents) {
      await busy.get(account);
      const work = (async () => store.write(account, (await store.read(account)) + cents))();
      busy.set(account, work);
      await work;
      busy.delete(account);
    },
  };
}\n`,
    },
    check: `const { createBank } = await import('./bank.js');
      const soon = () => new Promise((resolve) => setTimeout(resolve, 1));
      let [balance, failures] = [0, 0];
      const bank = createBank({
        read: async () => { const seen = balance; await soon(); return seen; },
        write: async (_, value) => { await soon(); if (failures-- > 0) throw new Error('disk'); balance = value; },
      });
      await Promise.all(Array.from({ length: 20 }, () => bank.deposit('a', 1)));
      assert.equal(balance, 20);
      failures = 1;
      await assert.rejects(bank.deposit('a', 1));
      await bank.deposit('a', 5);
      assert.equal(balance, 25);`,
  },
};

export const filesOf = (task) => ({ 'package.json': manifest, ...task.files });
