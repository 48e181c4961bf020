import { createElementClass } from './element.ts';
import { WebGlQuota } from './webgl-quota.ts';

const TAG = 'reels-and-wheels';

// A page may include the script twice, and a server that renders pages may import it.
if ('customElements' in globalThis && !customElements.get(TAG))
  customElements.define(
    TAG,
    createElementClass(new WebGlQuota(), import.meta.url.replace(/[^/]*$/, '')),
  );
