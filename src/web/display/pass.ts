import { Geometry, GlProgram, Mesh, Shader, Texture, UniformGroup } from 'pixi.js';
import type { Renderer, RenderTexture, UniformData } from 'pixi.js';
import light from './shaders/light.glsl?raw';
import vertex from './shaders/quad.vert?raw';

type Uniforms = Record<string, number | number[]>;

const QUAD = new Geometry({
  attributes: { aPosition: [0, 0, 1, 0, 0, 1, 1, 1] },
  topology: 'triangle-strip',
});

/** One fragment shader, run over the whole of a target. */
export class Pass {
  private mesh: Mesh<Geometry, Shader> | undefined;

  constructor(
    private readonly renderer: Renderer,
    private readonly fragment: string,
  ) {}

  /** Without a target, it draws on the canvas. */
  run(textures: Record<string, Texture>, uniforms: Uniforms, target?: RenderTexture): void {
    this.mesh ??= this.build(Object.keys(textures), uniforms);
    const resources = this.mesh.shader?.resources ?? {};
    for (const [name, { source }] of Object.entries(textures)) resources[name] = source;
    const group = resources.values as UniformGroup;
    Object.assign(group.uniforms, uniforms);
    group.update();
    this.renderer.render({ container: this.mesh, target, clearColor: [0, 0, 0, 0] });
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
    return new Mesh({ geometry: QUAD, shader });
  }
}
