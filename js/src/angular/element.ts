import {
  Directive,
  ElementRef,
  inject,
  type OnChanges,
  type OutputRef,
  Renderer2,
  type SimpleChanges,
} from "@angular/core";

export type NativeEvent<T> = OutputRef<T>;

/** Angular also listens for an output on the element itself. So outputs never fire: they only give `$event` its type. */
export const TYPED: NativeEvent<never> = {
  destroyRef: undefined,
  subscribe: () => ({ unsubscribe() {} }),
} as NativeEvent<never>;

/** Sends each input that changes as the prop of that name. */
@Directive()
export class NativeElement implements OnChanges {
  private readonly node: unknown = inject(ElementRef).nativeElement;
  private readonly renderer = inject(Renderer2);

  ngOnChanges(changes: SimpleChanges): void {
    for (const name in changes) this.renderer.setProperty(this.node, name, changes[name]?.currentValue);
  }
}
