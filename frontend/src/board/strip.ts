/** A run of numbered children that slides along a longer list, keeping those that stay in range. */
export class Strip<Item extends { element: HTMLElement }> {
  private items: Item[] = [];
  private first = 0;

  constructor(
    private readonly parent: HTMLElement,
    private readonly make: (index: number) => Item,
  ) {}

  /** Holds exactly the items from `from` up to `to`. Returns whether that changed anything. */
  cover(from: number, to: number): boolean {
    if (from === this.first && to - from === this.items.length) return false;
    this.forEach((item, index) => {
      if (index < from || index >= to) item.element.remove();
    });
    const oldStart = this.parent.firstChild;
    const items: Item[] = [];
    for (let index = from; index < to; index++) {
      const item = this.at(index) ?? this.make(index);
      if (!item.element.parentNode) this.parent.insertBefore(item.element, index < this.first ? oldStart : null);
      items.push(item);
    }
    this.items = items;
    this.first = from;
    return true;
  }

  at(index: number): Item | undefined {
    return this.items[index - this.first];
  }

  forEach(visit: (item: Item, index: number) => void): void {
    this.items.forEach((item, i) => {
      visit(item, this.first + i);
    });
  }
}
