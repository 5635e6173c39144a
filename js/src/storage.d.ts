// With "types": ["koromo/storage"] in tsconfig.json, tsc knows the script's two storages, which only its DOM library has
// otherwise. It is a choice, since a program may have declared them itself.

interface Storage {
  readonly length: number;
  clear(): void;
  getItem(key: string): string | null;
  key(index: number): string | null;
  removeItem(key: string): void;
  setItem(key: string, value: string): void;
}

declare var localStorage: Storage;
declare var sessionStorage: Storage;
