import { Geometry, GlProgram, Mesh, RenderTexture, Shader, Texture, UniformGroup } from 'pixi.js';
import type { Renderer, UniformData } from 'pixi.js';
import type { Size } from '../../framebuffer/area.ts';
import type { Damage } from './damage.ts';
import light from './shaders/light.glsl?raw';
import vertex from './shaders/quad.vert?raw';

/** What a pass draws with, and where it need draw. */
export interface Easel {
  renderer: Renderer;
  damage: Damage;
}

export type Textures = Record<string, Texture>;
export type Uniforms = Record<string, number | number[]>;

/** A texture for a pass to draw in. It is resized and never replaced, so none can leak. */
export function createTarget(): RenderTexture {
  return RenderTexture.create({ dynamic: true, scaleMode: 'linear', resolution: 1 });
}

/** One fragment shader, run over a target. It is compiled when first used. */
export class Pass {
  private mesh: Mesh<Geometry, Shader> | undefined;

  constructor(
    private readonly easel: Easel,
    private readonly fragment: string,
  ) {}

  drawIn(target: RenderTexture, size: Size, textures: Textures, uniforms: Uniforms): void {
    target.resize(size.width, size.height);
    this.easel.damage.confine(size, 'texture');
    this.easel.renderer.render({
      container: this.loaded(textures, uniforms),
      target,
      clear: false,
    });
  }

  drawOnCanvas(textures: Textures, uniforms: Uniforms): void {
    const { renderer, damage } = this.easel;
    damage.confine(renderer, 'canvas');
    renderer.render({ container: this.loaded(textures, uniforms), clear: false });
  }

  private loaded(textures: Textures, uniforms: Uniforms): Mesh<Geometry, Shader> {
    this.mesh ??= this.build(Object.keys(textures), uniforms);
    const resources = this.mesh.shader?.resources ?? {};
    for (const [name, { source }] of Object.entries(textures)) resources[name] = source;
    const group = resources.values as UniformGroup;
    Object.assign(group.uniforms, uniforms);
    group.update();
    return this.mesh;
  }

  private build(textures: string[], uniforms: Uniforms): Mesh<Geometry, Shader> {
    const declared = Object.entries(uniforms).map(([name, value]) => {
      const type = typeof value === 'number' ? 'f32' : `vec${value.length}<f32>`;
      return [name, { type, value } as UniformData] as const;
    });
    const shader = new Shader({
      glProgram: new GlProgram({ vertex, fragment: light + this.fragment }),
      resources: {
        ...Object.fromEntries(textures.map((name) => [name, Texture.EMPTY.source])),
        values: new UniformGroup(Object.fromEntries(declared)),
      },
    });
    const geometry = new Geometry({
      attributes: { aPosition: [0, 0, 1, 0, 0, 1, 1, 1] },
      topology: 'triangle-strip',
    });
    const mesh = new Mesh({ geometry, shader });
    mesh.blendMode = 'none';
    return mesh;
  }
}
