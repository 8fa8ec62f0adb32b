// What passes between the command and its pages in www/command.

export type Format = "mp4" | "webm" | "gif" | "png" | "svg" | "html" | "gasket.json";

/** A script's file, with the pictures that it names. */
export interface ScriptFile {
  name: string;
  text: string;
  /** Each picture's name in the script, and its bytes in base64. */
  pictures: [name: string, bytes: string][];
}

/** The options of `render`. */
export interface Options {
  out?: string;
  format?: Format;
  size?: { width: number; height: number };
  theme?: "light" | "dark";
  param?: [name: string, value: string][];
  transparent?: boolean;
  fps?: number;
  from?: number;
  to?: number;
  hold?: number;
  at?: number;
  steps?: boolean;
  live?: boolean;
  browser?: string;
  sandbox: boolean;
}

export interface Report {
  /** What the script logged. */
  log: string[];
  /** The names of the script's controls. */
  controls: string[];
  problem?: { message: string; line?: number };
}

/** The globals of the page that renders. The command adds the last two. */
export interface RenderPage {
  /** A script that `isAlone` must have every control that `param` names. */
  render(file: ScriptFile, options: Options & { format: Format; isAlone: boolean }): Promise<Report>;
  /** `ending` follows the output's name, as in ".mp4" or "-1.png". */
  write(ending: string, position: number, bytes: Uint8Array): Promise<void>;
  progress(done: number, total: number): Promise<void>;
}
