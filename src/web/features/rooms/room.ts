/** A room on its host's page: it ties the guests to whichever of its games is on the screen. */
import { effect, signal, untracked } from '@preact/signals';
import { encode } from 'uqr';
import type { Run } from '../../../engine/run.ts';
import type { Frame } from '../../../framebuffer/surface.ts';
import { drawInvitation } from '../../../games/wheel/picture/invitation.ts';
import { newSecret } from '../../../rooms/connection.ts';
import { HostConnection } from '../../../rooms/host-connection.ts';
import type { RoomHost } from '../../../rooms/host.ts';
import { codeOf, roomIdOf } from '../../../rooms/ids.ts';
import { REFUSALS } from '../../../rooms/refusals.ts';
import { loadGame } from '../../games/cards.ts';
import { PlayController } from '../../session/play-controller.ts';
import { drawSeed } from '../../session/seeds.ts';
import { pageUrl } from '../../widgets/server.ts';
import type { Host } from '../host.ts';
import { saveRoom, type Plan, type SavedRoom } from './saved-room.ts';

const TROUBLE = 'room trouble';

export class Room {
  readonly code: string;
  readonly line: HostConnection;
  /** It is raised at every change, for whatever shows the room. */
  readonly changes = signal(0);

  private playing: PlayController | undefined;
  private isCutOff = true;
  private trouble: string | undefined;
  private invitation: { key: string; frame: Frame } | undefined;
  private readonly stopFollowing: () => void;

  constructor(
    private readonly page: Host,
    private readonly saved: SavedRoom,
  ) {
    this.code = codeOf(roomIdOf(saved.secret));
    this.line = new HostConnection(location.href, saved.secret, saved.roster, {
      catchUp: () => this.playing?.player.peek()?.catchUp(),
      picture: () => this.playing?.run.draw().frame ?? this.lobbyPicture(),
      changed: () => this.change(),
    });
    saveRoom(saved);
    this.stopFollowing = effect(() => {
      const controller = page.controller.value;
      const isOurs = controller instanceof PlayController && keyOf(controller.run) === saved.dealt;
      this.playing = isOurs ? controller : undefined;
      const run = this.playing?.source.value.run;
      return untracked(() => this.follow(run));
    });
  }

  get host(): RoomHost {
    return this.line.host;
  }

  get plan(): Plan {
    return this.saved.plan;
  }

  /** The run of the room's game, while that is on the screen. */
  get run(): Run | undefined {
    return this.playing?.run;
  }

  get link(): string {
    return `${new URL('.', pageUrl()).href}?room=${this.code}`;
  }

  lobbyPicture(): Frame {
    const { code, link, saved } = this;
    const names = saved.roster.members.map(({ name }) => name);
    const key = JSON.stringify([link, names]);
    if (this.invitation?.key === key) return this.invitation.frame;
    const address = new URL('join', link).href.replace(/^https?:\/\//, '');
    const frame = drawInvitation({
      address,
      code,
      names,
      squares: encode(link, { border: 2 }).data,
    });
    this.invitation = { key, frame };
    return frame;
  }

  changePlan(plan: Plan): void {
    this.saved.plan = plan;
    this.change();
  }

  async start(): Promise<void> {
    const { saved, page } = this;
    const { plan } = saved;
    const game = await loadGame(plan.game);
    const options = this.host.deal(plan.game, plan.options);
    // A guest could try every seed that is only two words and a number.
    const seed = plan.seed ?? `${drawSeed()}-${newSecret().slice(0, 10)}`;
    saved.dealt = keyOf({ game: game.module.game, seed });
    await page.open({ kind: 'own', game, seed, seeded: plan.seed !== undefined, options });
    this.changePlan({ ...plan, seed: undefined });
  }

  close(): void {
    this.stopFollowing();
    this.host.close();
    this.line.close();
    this.page.notes.withdraw(TROUBLE);
    this.page.room.value = undefined;
    saveRoom(undefined);
  }

  private follow(run: Run | undefined): (() => void) | undefined {
    const { host, screen } = this.line;
    let isDue = false;
    const stop = run?.observe({
      cue: (cue) => screen.hear(cue),
      changed: () => {
        // Once for all that happens in one task, and never in the middle of a move.
        if (!isDue)
          queueMicrotask(() => {
            isDue = false;
            host.publish();
            this.showTrouble();
          });
        isDue = true;
      },
    });
    host.setRun(run);
    this.showTrouble();
    return stop;
  }

  private change(): void {
    saveRoom(this.saved);
    this.changes.value = this.changes.peek() + 1;
    this.pauseWhileCutOff();
    this.showTrouble();
  }

  /** Or the letters would go on turning while nobody could answer. */
  private pauseWhileCutOff(): void {
    const isCutOff = !this.line.connection.status.isOpen;
    if (isCutOff === this.isCutOff) return;
    this.isCutOff = isCutOff;
    if (this.playing?.card.id === 'toss-up') this.playing.paused.value = isCutOff;
  }

  private showTrouble(): void {
    const { isOpen, refusal } = this.line.connection.status;
    const away = this.host.waitingFor();
    const words = refusal
      ? REFUSALS[refusal]
      : !isOpen
        ? 'The room is connecting to its server…'
        : away.length > 0
          ? `Waiting for ${away.join(', ')} to come back.`
          : undefined;
    if (words === this.trouble) return;
    this.trouble = words;
    if (words) this.page.notes.add({ topic: TROUBLE, words, isFixed: true });
    else this.page.notes.withdraw(TROUBLE);
  }
}

function keyOf({ game, seed }: Pick<Run, 'game' | 'seed'>): string {
  return `${game.id} ${seed}`;
}
