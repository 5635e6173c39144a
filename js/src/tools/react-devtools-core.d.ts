// The part of the package that koromo uses. It has no types of its own.
declare module "react-devtools-core" {
  type Listener = (message: unknown) => void;

  export function initialize(settings: Record<string, boolean>): void;
  export function connectWithCustomMessagingProtocol(options: {
    onSubscribe(listener: Listener): void;
    onUnsubscribe(listener: Listener): void;
    onMessage(event: string, payload: unknown): void;
    isReloadAndProfileSupported: boolean;
  }): void;
}
