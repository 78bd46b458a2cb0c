export { buildGathers, takeRows } from "./rows";
