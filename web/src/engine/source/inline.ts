import base64 from "build:engine-base64";
import type { Source } from "../compile";

/** For a script that must work with no file beside it. */
export const findEngine = async (): Promise<Source> => ({ base64 });
