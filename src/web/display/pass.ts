import { Geometry, GlProgram, Mesh, RenderTexture, Shader, UniformGroup } from 'pixi.js';
import type { Renderer, Texture, UniformData } from 'pixi.js';
import type { Size } from '../../framebuffer/area.ts';
import type { Damage } from './damage.ts';
import light from './shaders/light.glsl?raw';
import vertex from './shaders/quad.vert?raw';

/** What a pass draws with, and where it need draw. */
export interface Context {
  renderer: Renderer;
  damage: Damage;
  /** Each frees something that Pixi would otherwise keep. */
  disposers: (() => void)[];
}

export type Textures = Record<string, Texture>;
export type Uniforms = Record<string, number | number[]>;

/** A texture for a pass to draw in. It is resized and never replaced, so none can leak. */
export function createTarget({ disposers }: Context): RenderTexture {
  const target = RenderTexture.create({ dynamic: true, scaleMode: 'linear', resolution: 1 });
  disposers.push(() => target.destroy(true));
  return target;
}

/** One fragment shader, run over a target. It is compiled when first used. */
export class Pass {
  private mesh: Mesh<Geometry, Shader> | undefined;

  constructor(
    private readonly context: Context,
    private readonly fragment: string,
  ) {}

  drawIn(target: RenderTexture, size: Size, textures: Textures, uniforms: Uniforms): void {
    target.resize(size.width, size.height);
    this.context.damage.confine(size, 'texture');
    this.context.renderer.render({
      container: this.loaded(textures, uniforms),
      target,
      clear: false,
    });
  }

  drawOnCanvas(textures: Textures, uniforms: Uniforms): void {
    const { renderer, damage } = this.context;
    damage.confine(renderer, 'canvas');
    renderer.render({ container: this.loaded(textures, uniforms), clear: false });
  }

  private loaded(textures: Textures, uniforms: Uniforms): Mesh<Geometry, Shader> {
    this.mesh ??= this.build(textures, uniforms);
    const resources = this.mesh.shader?.resources ?? {};
    for (const [name, { source }] of Object.entries(textures)) resources[name] = source;
    const group = resources.values as UniformGroup;
    Object.assign(group.uniforms, uniforms);
    group.update();
    return this.mesh;
  }

  private build(textures: Textures, uniforms: Uniforms): Mesh<Geometry, Shader> {
    const declared = Object.entries(uniforms).map(([name, value]) => {
      const type = typeof value === 'number' ? 'f32' : `vec${value.length}<f32>`;
      return [name, { type, value } as UniformData] as const;
    });
    const shader = new Shader({
      glProgram: GlProgram.from({ vertex, fragment: light + this.fragment }),
      resources: {
        ...Object.fromEntries(Object.entries(textures).map(([name, { source }]) => [name, source])),
        values: new UniformGroup(Object.fromEntries(declared)),
      },
    });
    const geometry = new Geometry({
      attributes: { aPosition: [0, 0, 1, 0, 0, 1, 1, 1] },
      topology: 'triangle-strip',
    });
    const mesh = new Mesh({ geometry, shader });
    mesh.blendMode = 'none';
    this.context.disposers.unshift(() => {
      for (const part of [mesh, shader, geometry]) part.destroy();
    });
    return mesh;
  }
}
