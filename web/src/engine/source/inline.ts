import packed from "build:engine-packed";
import { compilePacked } from "./unpack";

/** For outputs that must work with no file beside them. */
export const compileEngine = () => compilePacked(packed);
