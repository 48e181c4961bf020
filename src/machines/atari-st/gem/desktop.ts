/** The GEM desktop. Nothing on it is dragged, so its window stays where it is. */
import type { Control } from '../../../engine/controls.ts';
import { prompt, type Script } from '../../../engine/script.ts';
import type { Computer, Layer } from '../computer.ts';
import { CAPACITY } from '../floppy.ts';
import { alert } from './alert.ts';
import { fileControls, scrollControls } from './file-controls.ts';
import { drawMenus, idOf, menuControls, type Menu } from './menu.ts';
import { Gem } from './widgets.ts';
import {
  ARROWS,
  CLOSER,
  drawDesktop,
  DRIVES,
  entryArea,
  gridOf,
  infoLine,
  type DiskWindow,
  type ListedFile,
} from './window.ts';

export class Desktop {
  private readonly window: DiskWindow = { open: true, asText: false, top: 0, selected: null };
  private entries: ListedFile[] = [];
  private openMenu: string | undefined;

  constructor(
    private readonly st: Computer,
    private readonly programs: readonly string[],
    private readonly credits: string,
  ) {}

  readonly draw: Layer = (surface, _, palette) => {
    const gem = new Gem(surface, palette);
    drawDesktop(gem, this.window, this.entries);
    drawMenus(gem, ...this.menus());
  };

  /** The window's line of information. */
  get info(): string {
    return this.window.open ? infoLine(this.entries) : '';
  }

  /** Returns the name of the program that the user opens. */
  *run(): Script<string> {
    const { st, window, programs } = this;
    const { disk } = st.stage;
    const files = disk.names().filter((name) => !programs.includes(name));
    this.entries = [
      ...programs.map((name) => ({ name, size: undefined })),
      ...files.map((name) => ({ name, size: disk.sizeOf(name) })),
    ];
    for (;;) {
      st.input = window.selected;
      const action = yield prompt(this.controls());
      st.input = null;
      const opened = yield* this.obey(action);
      if (opened === null) continue;
      if (programs.includes(opened)) return opened;
      if (opened === 'disk') window.open = true;
      else if (opened === 'trash') yield* alert(st, 'note', 'The trash cannot be opened.');
      else
        yield* alert(
          st,
          'note',
          `${opened} is not a program. Open a .PRG, and choose the file there.`,
        );
    }
  }

  /** Returns what is to be opened, if anything. */
  private *obey(action: string): Script<string | null> {
    const { st, window } = this;
    const [verb, name = ''] = action.split(':');
    this.openMenu = verb === 'menu' && name !== this.openMenu ? name : undefined;
    if (this.openMenu) st.stage.say(`The ${name} menu is open.`);
    if (verb === 'select' || verb === 'open') window.selected = name;
    if (verb === 'open' || action === 'item:open') return window.selected;

    if (action === 'scroll-up') window.top -= 1;
    else if (action === 'scroll-down') window.top += 1;
    else if (action === 'item:desktop-info') yield* alert(st, 'note', this.credits);
    else if (action === 'item:show-info') yield* alert(st, 'note', this.describeSelection());
    else if (action === 'close' || action === 'item:close')
      Object.assign(window, { open: false, selected: null });
    else if (verb === 'item') Object.assign(window, { asText: name === 'show-as-text', top: 0 });
    return null;
  }

  private describeSelection(): string {
    const { selected } = this.window;
    const entry = this.entries.find(({ name }) => name === selected);
    if (entry)
      return entry.size === undefined
        ? `${entry.name} is a program.`
        : `${entry.name} has ${entry.size} bytes.`;
    if (selected === 'trash') return 'The trash is empty.';
    return `Disk A: holds ${CAPACITY} bytes. It has ${infoLine(this.entries)}.`;
  }

  private menus(): [menus: Menu[], open: Menu | undefined] {
    const { open, asText, selected } = this.window;
    const unavailable = (...labels: string[]): Menu['items'] => labels.map((label) => ({ label }));
    const menus: Menu[] = [
      { title: 'Desk', items: [{ label: 'Desktop Info...', enabled: true }] },
      {
        title: 'File',
        items: [
          { label: 'Open', enabled: selected !== null },
          { label: 'Show Info...', enabled: selected !== null },
          null,
          ...unavailable('New Folder...'),
          { label: 'Close', enabled: open },
          null,
          ...unavailable('Format...'),
        ],
      },
      {
        title: 'View',
        items: [
          { label: 'Show as Icons', enabled: true, ticked: !asText },
          { label: 'Show as Text', enabled: true, ticked: asText },
          null,
          ...unavailable('Sort by Name', 'Sort by Date', 'Sort by Size', 'Sort by Type'),
        ],
      },
      {
        title: 'Options',
        items: unavailable(
          'Install Disk Drive...',
          'Set Preferences...',
          'Save Desktop',
          'Print Screen',
        ),
      },
    ];
    return [menus, menus.find(({ title }) => idOf(title) === this.openMenu)];
  }

  private controls(): Control[] {
    const { window, entries } = this;
    const { selected } = window;
    const menus = menuControls(...this.menus());
    if (this.openMenu) return menus;
    const drives = [
      ...fileControls('select', 'disk', DRIVES.disk, selected, 'Disk A:'),
      ...fileControls('select', 'trash', DRIVES.trash, selected, 'Trash'),
    ];
    if (!window.open) return [...drives, ...menus];

    const { columns, rows } = gridOf(window);
    const more = (window.top + rows) * columns < entries.length;
    return [
      ...entries.flatMap(({ name }, index) =>
        fileControls('select', name, entryArea(window, index), selected),
      ),
      ...menus,
      ...scrollControls(ARROWS, { up: window.top > 0, down: more }),
      { id: 'close', label: 'Close', enabled: true, keys: [], area: CLOSER },
      ...drives,
    ];
  }
}
