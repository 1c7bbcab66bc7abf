import uPlot from 'uplot';
import { element } from './page';

export function colour(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

/** A length in rem as pixels, so that the text on a canvas follows the reader's text size. */
export function rem(length: number): number {
  return Math.round(length * parseFloat(getComputedStyle(document.documentElement).fontSize));
}

export function axis(label: (value: number) => string, more: uPlot.Axis = {}): uPlot.Axis {
  const font = `${rem(0.75)}px Inter, system-ui, sans-serif`;
  return {
    stroke: colour('muted'),
    font,
    size: rem(1.5),
    labelFont: font,
    labelSize: rem(1.125),
    grid: { stroke: colour('line'), width: 1 },
    ticks: { show: false },
    values: (_, splits) => splits.map(label),
    ...more,
  };
}

/** A plot that fills its element, and is fed by one run at a time. */
export class LivePlot {
  private plot: uPlot | undefined;
  private frame = 0;
  private readonly box: HTMLElement;

  constructor(id: string) {
    this.box = element(id);
    new ResizeObserver(() => this.plot?.setSize(this.size())).observe(this.box);
  }

  /** Draws one step of the run per frame, so that the page stays responsive. */
  show(options: Omit<uPlot.Options, 'width' | 'height'>, run: Iterator<uPlot.AlignedData>): void {
    cancelAnimationFrame(this.frame);
    this.plot?.destroy();
    const still = { legend: { show: false }, cursor: { show: false } };
    // The last label of an axis is centred on its end, so half of it needs room beyond.
    const padding: uPlot.Padding = [rem(0.5), rem(1.5), 0, 0];
    const plot = (this.plot = new uPlot(
      { ...still, padding, ...options, ...this.size() },
      [],
      this.box,
    ));
    const step = (): void => {
      const next = run.next();
      this.box.ariaBusy = `${!next.done}`;
      if (next.done) return;
      plot.setData(next.value);
      this.frame = requestAnimationFrame(step);
    };
    step();
  }

  private size(): { width: number; height: number } {
    return { width: this.box.clientWidth, height: this.box.clientHeight };
  }
}
