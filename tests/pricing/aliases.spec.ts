import { expect } from 'vitest';
import prices from '../../prices.json';
import { FAMILIES, parseModelId } from '../../src/pricing/model-id';
import { test } from '../rig/wire';

/** Nothing is sent: `/cost` is answered on the spot. Every way out leads to the stand-in all the same. */
const onCloud = (provider, url) => ({
  [`CLAUDE_CODE_USE_${provider}`]: '1',
  [`CLAUDE_CODE_SKIP_${provider}_AUTH`]: '1',
  [`ANTHROPIC_${provider}_BASE_URL`]: url,
  HTTP_PROXY: url,
  HTTPS_PROXY: url,
  AWS_REGION: 'us-east-1',
  AWS_ACCESS_KEY_ID: 'made-up',
  AWS_SECRET_ACCESS_KEY: 'made-up',
  AWS_EC2_METADATA_DISABLED: 'true',
  CLOUD_ML_REGION: 'us-east5',
  ANTHROPIC_VERTEX_PROJECT_ID: 'made-up',
  METADATA_SERVER_DETECTION: 'none',
});

test.skipIf(process.env.RIG_OTHER_HOST).for([[undefined], ['BEDROCK'], ['VERTEX'], ['FOUNDRY']])(
  'the aliases in prices.json are what the pinned Claude Code resolves, with provider %s',
  async ([provider], { open }) => {
    const rig = await open({ plugins: [] });
    if (provider) Object.assign(rig.sandbox.env, onCloud(provider, rig.api.url));
    const versions = {};
    for (const model of FAMILIES) {
      const { send, events } = await rig.headless({ model });
      await send('/cost');
      versions[model] = parseModelId(events.find(({ subtype }) => subtype === 'init').model).version;
    }
    expect(versions).toEqual(prices.aliases[provider ? 'cloud' : 'direct']);
  },
);
