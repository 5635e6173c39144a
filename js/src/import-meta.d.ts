// The bundler replaces these, and drops the code that they rule out. They merge with Vite's declarations.

interface ImportMetaEnv {
  MODE: string;
  DEV: boolean;
  PROD: boolean;
}

interface ImportMeta {
  readonly env: ImportMetaEnv;
}
